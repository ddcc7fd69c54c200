# Any base with Node 24, npm and a shell will do.
ARG BASE=docker.io/library/node:24-bookworm-slim

# The manifests alone, so that a change to the source installs nothing again.
FROM ${BASE} AS manifests
COPY . /app
RUN find /app -type f ! -name package.json ! -name package-lock.json -delete \
 && find /app -type d -empty -delete

FROM ${BASE} AS frontend
WORKDIR /app
COPY --from=manifests /app .
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund --workspace frontend --workspace packages --include-workspace-root
COPY tsconfig.base.json .
COPY packages packages
COPY frontend frontend
RUN npm run build --workspace frontend

FROM ${BASE} AS server
WORKDIR /app
COPY --from=manifests /app .
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund --workspace gateway --workspace services --workspace packages
COPY packages packages
COPY services services
COPY gateway gateway
COPY tools/src/operations tools/src/operations
COPY --from=frontend /app/frontend/dist frontend/dist

FROM ${BASE} AS runtime
WORKDIR /app
# Node runs the TypeScript as it is, through the workspace links in node_modules.
COPY --from=server /app .
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 NODE_COMPILE_CACHE=/tmp/node-cache
# By default glibc keeps freed memory: large blocks, and a pool a thread.
ENV MALLOC_ARENA_MAX=1 MALLOC_MMAP_THRESHOLD_=131072
USER 1000:1000
EXPOSE 3000
# V8 otherwise sizes its heap by the machine's memory.
ENTRYPOINT ["node", "--max-semi-space-size=2", "--heap-growing-percent=20", "--import", "@larder/service-kit/telemetry"]
CMD ["gateway/src/main.ts"]

# Adds the stand-ins for Stripe and mail. Only Compose uses it.
FROM runtime AS demo
USER 0
COPY tools/src tools/src
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund --cache /tmp/npm --workspace tools --workspace packages \
 && rm -rf /tmp/npm /tmp/node-cache \
 && install -d -o 1000 -g 1000 /var/lib/larder
USER 1000:1000
ENTRYPOINT ["node"]
CMD ["tools/src/deployment/demo.ts"]

# Last, so that a build with no target never holds the stand-ins.
FROM runtime AS production
