# The whole product on this machine's loopback. Settings and keys go in .env: see docs/deployment.md.
name: larder

x-container: &container
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  env_file: [{ path: .env, required: false }]
  environment:
    NODE_ENV: development
    PORT: 3000
    PUBLIC_URL: http://localhost:${PORT:-3000}
    METRICS_PORT: 9464
    OTEL_EXPORTER_OTLP_ENDPOINT: ${COMPOSE_PROFILES:+http://collector:4318}

# The command is a name, whose settings `demo` has written, and an entry point.
x-process: &process
  <<: *container
  build: { context: ., target: production }
  entrypoint:
    - sh
    - -c
    - set -a && . /var/lib/larder/$$0.env && exec node --max-semi-space-size=2 --heap-growing-percent=20 --import @larder/service-kit/telemetry $$1
  volumes: [settings:/var/lib/larder:ro]
  stop_grace_period: 75s
  healthcheck:
    test: [CMD, node, tools/src/operations/probe.ts, 'http://127.0.0.1:3000/readyz/self']
    interval: 15s
    start_period: 2m
  depends_on:
    demo: { condition: service_healthy, restart: true }
    provision: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

services:
  gateway:
    <<: *process
    command: [gateway, gateway/src/main.ts]
    ports: ['127.0.0.1:${PORT:-3000}:3000']
  identity:
    <<: *process
    command: [identity, services/identity/src/main.ts]
  billing:
    <<: *process
    command: [billing, services/billing/src/main.ts]
  planner:
    <<: *process
    command: [planner, services/planner/src/main.ts]
  worker:
    <<: *process
    command: [worker, services/planner/src/worker.ts]
  catalog:
    <<: *process
    command: [catalog, services/catalog/src/main.ts]
  store-locator:
    <<: *process
    command: [store-locator, services/store-locator/src/main.ts]

  provision:
    <<: *process
    command: [provision, tools/src/operations/provision-job.ts]
    restart: on-failure
    healthcheck: { disable: true }
    depends_on:
      postgres: { condition: service_healthy }

  # Generates the secrets, and stands in for each outside service that has no key.
  demo:
    <<: *container
    build: { context: ., target: demo }
    volumes: [settings:/var/lib/larder]
    ports: ['127.0.0.1:3101-3104:3101-3104']
    healthcheck:
      test: [CMD, node, tools/src/operations/probe.ts, 'http://127.0.0.1:3100']
      interval: 10s
      start_period: 1m

  postgres:
    image: postgres:18-alpine
    # A full error message quotes the row at fault.
    command: [postgres, --log_error_verbosity=terse]
    restart: unless-stopped
    environment:
      POSTGRES_USER: larder
      POSTGRES_PASSWORD_FILE: /var/lib/larder/postgres-password
    volumes: [postgres:/var/lib/postgresql, settings:/var/lib/larder:ro]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=larder]
      interval: 5s
      start_period: 1m
    depends_on:
      demo: { condition: service_healthy }

  redis:
    image: valkey/valkey:9-alpine
    restart: unless-stopped
    entrypoint:
      - sh
      - -c
      - >-
        exec docker-entrypoint.sh valkey-server --appendonly yes --maxmemory-policy noeviction
        --requirepass $$(cat /var/lib/larder/redis-password)
    volumes: [redis:/data, settings:/var/lib/larder:ro]
    healthcheck:
      test:
        - CMD-SHELL
        - REDISCLI_AUTH=$$(cat /var/lib/larder/redis-password) valkey-cli ping | grep -q PONG
      interval: 5s
    depends_on:
      demo: { condition: service_healthy }

  collector:
    profiles: [observability]
    image: otel/opentelemetry-collector:0.128.0
    restart: unless-stopped
    volumes: [./deploy/observability/collector.yaml:/etc/otelcol/config.yaml:ro]

  jaeger:
    profiles: [observability]
    image: jaegertracing/jaeger:2.8.0
    restart: unless-stopped
    environment: { JAEGER_LISTEN_HOST: 0.0.0.0 }
    ports: ['127.0.0.1:16686:16686']

  prometheus:
    profiles: [observability]
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    volumes: [./deploy/observability:/etc/prometheus:ro, prometheus:/prometheus]
    ports: ['127.0.0.1:9090:9090']

  grafana:
    profiles: [observability]
    image: grafana/grafana:12.0.2
    restart: unless-stopped
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: 'true'
      GF_AUTH_DISABLE_LOGIN_FORM: 'true'
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: 'true'
      GF_ANALYTICS_REPORTING_ENABLED: 'false'
    volumes:
      - ./deploy/observability/grafana:/etc/grafana/provisioning:ro
      - ./deploy/observability:/etc/larder:ro
    ports: ['127.0.0.1:3200:3000']

volumes:
  settings:
  postgres:
  redis:
  prometheus:
