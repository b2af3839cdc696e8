services:
  demiurge:
    build: .
    restart: unless-stopped
    # Compose fills these in from .env. The image fixes DATABASE_URL and METRICS_ADDR, since the volume and the
    # health check depend on them.
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?copy .env.example to .env and paste the token}
      MOVES_PER_MINUTE: ${MOVES_PER_MINUTE:-}
      REQUESTS_PER_SECOND: ${REQUESTS_PER_SECOND:-}
      USER_QUOTA_MIB: ${USER_QUOTA_MIB:-}
      SERVER_QUOTA_MIB: ${SERVER_QUOTA_MIB:-}
      REMOVED_SERVER_DAYS: ${REMOVED_SERVER_DAYS:-}
      BACKUP_DIR: ${BACKUP_DIR:-}
      BACKUPS_KEPT: ${BACKUPS_KEPT:-}
      DISCORD_API_URL: ${DISCORD_API_URL:-}
      RUST_LOG: ${RUST_LOG:-}
    volumes:
      - data:/data
    # To scrape /metrics from the host:
    # ports: ["127.0.0.1:9184:9184"]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 20s
    logging:
      driver: local

volumes:
  data:
