"""The HTTP service: access, routes, health, metrics and logs."""
