# See docs/operations.md. Set NEO4J_PASSWORD, in the environment or in .env, before the first start.
name: wordgraft

services:
  neo4j:
    image: neo4j:5.26-community
    restart: unless-stopped
    stop_grace_period: 60s
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?set NEO4J_PASSWORD to 8 or more letters and digits}
      NEO4J_server_memory_heap_max__size: ${NEO4J_HEAP:-2g}
      NEO4J_server_memory_pagecache_size: ${NEO4J_PAGE_CACHE:-1g}
      NEO4J_db_tx__log_rotation_retention__policy: keep_none
      NEO4J_dbms_usage__report_enabled: "false"
    volumes:
      - neo4j:/data
    healthcheck:
      # A query, since a server with a full disk still accepts connections.
      test: ["CMD-SHELL", 'NEO4J_USERNAME=neo4j NEO4J_PASSWORD="$${NEO4J_AUTH#neo4j/}" cypher-shell "RETURN 1"']
      interval: 15s
      timeout: 15s
      start_period: 120s

  wordgraft:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    depends_on:
      neo4j:
        condition: service_healthy
    environment:
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:?set NEO4J_PASSWORD to 8 or more letters and digits}
    ports:
      - 127.0.0.1:${WORDGRAFT_PORT:-8000}:8000
    volumes:
      - wordgraft:/data
    # The health check is the image's own.

volumes:
  neo4j:
  wordgraft:
