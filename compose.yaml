# The service on PostgreSQL, with one web process and two workers. See docs/app.md.
name: crashbot

x-crashbot: &crashbot
  build: .
  init: true
  restart: unless-stopped
  env_file: crashbot.env
  environment:
    CRASHBOT_PRIVATE_KEY_FILE: /run/secrets/private_key
    CRASHBOT_DATABASE_URL: postgresql://crashbot@database/crashbot
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in a file named .env}
  secrets: [private_key]
  depends_on:
    database:
      condition: service_healthy

services:
  web:
    <<: *crashbot
    command: [serve, --role, web, --host, 0.0.0.0, --port, "8000"]
    ports: ["127.0.0.1:8000:8000"]

  worker:
    <<: *crashbot
    command: [serve, --role, worker, --host, 0.0.0.0, --port, "8000"]
    deploy:
      replicas: 2

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: crashbot
      POSTGRES_PASSWORD: *password
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      # Over TCP: while the image sets the database up, a temporary server answers on the socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, crashbot]
      interval: 5s
      retries: 12

secrets:
  private_key:
    file: crashbot.pem

volumes:
  database:
