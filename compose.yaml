# Hexmarch on PostgreSQL, behind Caddy for TLS. See docs/public-server.md.
services:
  hexmarch:
    build: .
    restart: unless-stopped
    stop_grace_period: 1m
    environment:
      DATABASE_URL: postgres://hexmarch:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD to letters and digits}@postgres/hexmarch
      PUBLIC_URL: https://${DOMAIN:?set DOMAIN to this server's host name}
      TRUST_PROXY: 1
      SIGN_UPS: ${SIGN_UPS:-open}
    volumes:
      - backups:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: hexmarch
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U hexmarch
      interval: 5s

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to hexmarch:3000
    ports:
      - 80:80
      - 443:443
    volumes:
      - certificates:/data

volumes:
  backups:
  database:
  certificates:
