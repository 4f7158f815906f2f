# zary on PostgreSQL. docs/operators/deploying.md says what goes into the .env file beside this one.
name: zary

services:
  zary:
    build: .
    restart: unless-stopped
    depends_on:
      postgres:
        condition: service_healthy
    ports:
      - ${ZARY_PUBLISH:-127.0.0.1:8080}:8080
    environment:
      # The password stays out of the URL, where some characters would need escaping.
      ZARY_DB: postgres://zary@postgres/zary?sslmode=disable
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      ZARY_BASE_URL: ${ZARY_BASE_URL:-http://127.0.0.1:8080}
      ZARY_BACKUP_DIR: /backups
      # These are passed on only if they are set.
      ZARY_TRUSTED_PROXIES:
      ZARY_SMTP:
      ZARY_MAIL_FROM:
      ZARY_TELEGRAM_TOKEN:
      ZARY_BACKUP_EVERY:
      ZARY_BACKUP_KEEP:
      ZARY_METRICS_ADDR:
      ZARY_LOG_FORMAT:
    volumes:
      - backups:/backups
    healthcheck:
      test: [CMD, zary, ready]
      interval: 15s
      timeout: 10s
      start_period: 1m
    # Running requests get 20 seconds.
    stop_grace_period: 30s
    read_only: true
    tmpfs:
      - /tmp:mode=1777
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: zary
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C.UTF-8
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new database listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=zary]
      interval: 5s
      timeout: 5s
      start_period: 1m

volumes:
  backups:
  postgres:
