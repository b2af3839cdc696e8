services:
  demiurge:
    build: .
    restart: unless-stopped
    # Compose fills these in from .env. The image sets the other two, so that games cannot land outside the volume.
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?copy .env.example to .env and paste the token}
      MOVES_PER_MINUTE: ${MOVES_PER_MINUTE:-}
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
