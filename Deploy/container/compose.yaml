# Runs Airmail on one machine, with PostgreSQL and TLS. docs/containers.md shows the .env file for this directory.
name: airmail

x-airmail: &airmail
  build: {context: ../.., dockerfile: Deploy/container/Dockerfile}
  init: true
  read_only: true
  # Holds exports that are too large to send from memory.
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  postgres:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: airmail_owner
      POSTGRES_PASSWORD: ${OWNER_PASSWORD:?}
      POSTGRES_DB: airmail
    volumes: ["postgres:/var/lib/postgresql"]
    shm_size: 256mb
    healthcheck:
      # Checks over TCP, because the image accepts TCP connections only after initialization.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=airmail_owner, --dbname=airmail]
      interval: 2s
      retries: 60

  # Fails if an older server is connected. docs/containers.md has the upgrade steps.
  migrate:
    <<: *airmail
    command: [migrate]
    environment:
      AIRMAIL_DATABASE_URL: postgresql://airmail_owner:${OWNER_PASSWORD:?}@postgres/airmail
      AIRMAIL_SECRET_KEY: ${AIRMAIL_SECRET_KEY:?}
    depends_on:
      postgres: {condition: service_healthy}

  server-role:
    image: postgres:18
    command:
      - psql
      - --set=ON_ERROR_STOP=1
      - --file=/server-role.sql
      - --command=ALTER ROLE airmail_server PASSWORD '${SERVER_PASSWORD:?}'
    environment:
      PGHOST: postgres
      PGUSER: airmail_owner
      PGPASSWORD: ${OWNER_PASSWORD:?}
      PGDATABASE: airmail
    volumes: ["../postgres/server-role.sql:/server-role.sql:ro"]
    depends_on:
      migrate: {condition: service_completed_successfully}

  airmail:
    <<: *airmail
    restart: unless-stopped
    env_file: [{path: settings.env, required: false}]
    environment:
      AIRMAIL_DATABASE_URL: postgresql://airmail_server:${SERVER_PASSWORD:?}@postgres/airmail
      AIRMAIL_SECRET_KEY: ${AIRMAIL_SECRET_KEY:?}
      # Docker's network ranges. The public listener is not published, so only these containers can reach it.
      AIRMAIL_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    ports: ["127.0.0.1:8081:8081"]
    stop_grace_period: 20s
    depends_on:
      server-role: {condition: service_completed_successfully}

  # Saves the event feed for a restore. Requires FEED_KEY in .env. Its volume must survive the loss of the database's
  # disk.
  feed:
    <<: *airmail
    restart: unless-stopped
    command: [events, follow, --across-restores, --file, /var/lib/airmail-feed/events.jsonl]
    environment:
      AIRMAIL_URL: http://airmail:8081
      AIRMAIL_ALLOW_HTTP: "true"
      AIRMAIL_OPERATOR_KEY: ${FEED_KEY:-}
    volumes: ["feed:/var/lib/airmail-feed"]
    # The image's health check applies only to the server.
    healthcheck: {disable: true}
    depends_on:
      airmail: {condition: service_healthy}

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      AIRMAIL_DOMAIN: ${AIRMAIL_DOMAIN:?}
      AIRMAIL_UPSTREAMS: airmail:8080
    # IPv4 only: Docker would relay IPv6 clients from one address of its own, and they would share a rate limit.
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443"]
    volumes: ["../caddy/tls.Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]
    depends_on: [airmail]

volumes:
  postgres:
  feed:
  caddy:
