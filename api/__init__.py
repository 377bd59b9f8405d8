"""The ways in: the command line, GraphQL and the workbench."""
