# The address that people type. Links in mail and the check on Origin come from it. Required.
publicUrl: ''

image:
  repository: larder
  # The chart's appVersion when empty.
  tag: ''
  pullPolicy: IfNotPresent
  pullSecrets: []

# Settings for every process. A service's own `settings` win.
settings:
  LOG_LEVEL: info
  # Lets endpoints and the ingress forget a pod before it stops listening.
  SHUTDOWN_PAUSE_MS: 5000

# A Secret with Larder's own secrets, which docs/deployment.md lists. When empty, the chart
# generates one and keeps it through upgrades and uninstalls.
existingSecret: ''

# A Secret with the keys of outside services, and the names of the keys it holds. A key reaches
# only the services that list it under `secretKeys`. Larder does not start without these three.
vendorKeys:
  secretName: larder-vendor-keys
  names: [STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET, SMTP_URL]

postgres:
  # One pod with no replica, for a trial.
  bundled: false
  host: ''
  port: 5432
  database: larder
  # Owns the database and may create roles. Only the provisioning job connects as it.
  owner: larder
  # The query of each connection URL to an outside server.
  options: sslmode=verify-full
  image: postgres:18-alpine
  storage: 10Gi
  resources:
    requests: { cpu: 250m, memory: 512Mi }
    limits: { memory: 1Gi }

redis:
  # One pod with no replica, for a trial. Otherwise REDIS_URL comes from `existingSecret`.
  bundled: false
  port: 6379
  image: valkey/valkey:9-alpine
  storage: 1Gi
  resources:
    requests: { cpu: 50m, memory: 64Mi }
    limits: { memory: 512Mi }

# What a service has unless it says otherwise.
defaults:
  replicas: 2
  maxReplicas: 6
  settings: {}
  secretKeys: []
  # TCP ports that it may call outside the cluster's own services.
  outsidePorts: []
  # Memory requests are the resident size after light use with metrics on, rounded up.
  resources:
    requests: { cpu: 100m, memory: 256Mi }
    limits: { memory: 512Mi }
  nodeSelector: {}
  tolerations: []

services:
  gateway:
    entry: gateway/src/main.ts
    resources:
      requests: { cpu: 250m }
  identity:
    entry: services/identity/src/main.ts
    schema: identity
    secretKeys: [SMTP_URL]
    outsidePorts: [465, 587]
  billing:
    entry: services/billing/src/main.ts
    schema: billing
    secretKeys: [STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET]
    outsidePorts: [443]
  planner:
    entry: services/planner/src/main.ts
    schema: planner
    resources:
      requests: { cpu: 250m }
      limits: { memory: 768Mi }
  worker:
    entry: services/planner/src/worker.ts
    schema: planner
    maxReplicas: 12
    secretKeys: [OPENAI_API_KEY]
    outsidePorts: [443]
    # With KEDA: one replica for this many waiting jobs.
    queue:
      query: max(larder_queue_depth{queue="generation"})
      jobsPerReplica: 10
    resources:
      requests: { cpu: '1', memory: 320Mi }
      limits: { memory: 1Gi }
  catalog:
    entry: services/catalog/src/main.ts
    schema: catalog
  store-locator:
    entry: services/store-locator/src/main.ts
    schema: store_locator
    secretKeys: [INSTACART_API_KEY, GOOGLE_PLACES_API_KEY]
    outsidePorts: [443]

storeRefresh:
  enabled: true
  schedule: '17 4 * * 1'

autoscaling:
  enabled: false
  cpuPercent: 70
  # Where KEDA reads the queue's depth. Without it or without KEDA, workers scale by CPU.
  prometheusUrl: ''

ingress:
  enabled: false
  className: ''
  annotations: {}
  # The certificate for publicUrl's host.
  tlsSecret: ''

networkPolicy:
  enabled: true
  # Who may call the gateway, as NetworkPolicy peers. Anyone when empty.
  gatewayCallers: []
  # May scrape metrics, and receives traces.
  monitoringNamespace: monitoring
  # More egress rules for every process.
  extraEgress: []
