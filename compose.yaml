# Two nodes, PostgreSQL and a load balancer:
#
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 24)" >> .env
#   echo "SITE_URL=https://games.example.org" >> .env
#   docker compose up --build --detach
#
# With https:// Caddy gets a certificate, for which the name must lead to this machine. On a home
# network, use http:// and this machine's address. Either way, give no port.
name: parlour

x-node: &node
  build: .
  restart: unless-stopped
  init: true
  stop_grace_period: 30s
  environment:
    # The password is apart from the URL, where it would need escaping.
    PARLOUR_DATABASE_URL: postgres://parlour@postgres/parlour
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password, and put it in .env}
    PARLOUR_PUBLIC_URL: ${SITE_URL:?put the address that players open in .env}
    # Only the balancer can reach a node, since no node's port is published.
    PARLOUR_TRUST_PROXY: 1
  depends_on:
    postgres:
      condition: service_healthy

services:
  node-1: *node
  node-2: *node

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password, and put it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that runs during the first set-up has only a local socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, parlour]
      interval: 2s
      retries: 30

  balancer:
    image: caddy:2
    restart: unless-stopped
    environment:
      SITE_URL: ${SITE_URL:?put the address that players open in .env}
      NODES: node-1:8080 node-2:8080
    ports:
      - '80:80'
      - '443:443'
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [node-1, node-2]

volumes:
  postgres:
  certificates:
