FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY tsconfig*.json vite.config.ts ./
COPY scripts scripts
COPY src src
RUN npm run build

FROM node:22-bookworm-slim AS packages
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=packages /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY package.json LICENSE ./
COPY bin bin
RUN mkdir /data && chown node:node /data
USER node
ENV NODE_ENV=production PARLOUR_PORT=8080 PARLOUR_DATA=/data
# For SQLite. It stays empty with PARLOUR_DATABASE_URL.
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=8s --start-period=30s CMD ["node", "--eval", "fetch(`http://127.0.0.1:${process.env.PARLOUR_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]
# No shell and no npm come between Docker's SIGTERM and the server, so it drains.
ENTRYPOINT ["node", "/app/bin/parlour.js"]
CMD ["serve"]
