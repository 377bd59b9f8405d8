"""The jobs that join readers and methods to the database."""
