# Generated from helm/larder by `make k8s`. Checksum 951dbfd7123df8ed
---
# Source: larder/templates/network-policies.yaml
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: larder-default-deny
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: default-deny
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
  policyTypes: [Ingress, Egress]
  egress:
    - ports:
        - { port: 53, protocol: UDP }
        - { port: 53, protocol: TCP }
---
# Source: larder/templates/network-policies.yaml
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: larder-postgres-egress
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: postgres-egress
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
    matchExpressions:
      - { key: app.kubernetes.io/component, operator: In, values: ["billing","catalog","identity","planner","provision","store-locator","store-refresh","worker"] }
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 5432 }]
      to:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: larder
              app.kubernetes.io/instance: "larder"
            matchExpressions:
              - { key: app.kubernetes.io/component, operator: In, values: ["postgres"] }
---
# Source: larder/templates/network-policies.yaml
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: larder-postgres-ingress
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: postgres-ingress
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
    matchExpressions:
      - { key: app.kubernetes.io/component, operator: In, values: ["postgres"] }
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: 5432 }]
      from:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: larder
              app.kubernetes.io/instance: "larder"
            matchExpressions:
              - { key: app.kubernetes.io/component, operator: In, values: ["billing","catalog","identity","planner","provision","store-locator","store-refresh","worker"] }
---
# Source: larder/templates/network-policies.yaml
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: larder-redis-egress
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: redis-egress
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
    matchExpressions:
      - { key: app.kubernetes.io/component, operator: In, values: ["billing","catalog","gateway","identity","planner","store-locator","store-refresh","worker"] }
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 6379 }]
      to:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: larder
              app.kubernetes.io/instance: "larder"
            matchExpressions:
              - { key: app.kubernetes.io/component, operator: In, values: ["redis"] }
---
# Source: larder/templates/network-policies.yaml
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: larder-redis-ingress
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: redis-ingress
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
    matchExpressions:
      - { key: app.kubernetes.io/component, operator: In, values: ["redis"] }
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: 6379 }]
      from:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: larder
              app.kubernetes.io/instance: "larder"
            matchExpressions:
              - { key: app.kubernetes.io/component, operator: In, values: ["billing","catalog","gateway","identity","planner","store-locator","store-refresh","worker"] }
---
# Source: larder/templates/network-policies.yaml
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: larder-services-egress
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: services-egress
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
    matchExpressions:
      - { key: app.kubernetes.io/component, operator: In, values: ["gateway"] }
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 3000 }]
      to:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: larder
              app.kubernetes.io/instance: "larder"
            matchExpressions:
              - { key: app.kubernetes.io/component, operator: In, values: ["billing","catalog","identity","planner","store-locator","worker"] }
---
# Source: larder/templates/network-policies.yaml
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: larder-services-ingress
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: services-ingress
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
    matchExpressions:
      - { key: app.kubernetes.io/component, operator: In, values: ["billing","catalog","identity","planner","store-locator","worker"] }
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: 3000 }]
      from:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: larder
              app.kubernetes.io/instance: "larder"
            matchExpressions:
              - { key: app.kubernetes.io/component, operator: In, values: ["gateway"] }
---
# Source: larder/templates/network-policies.yaml
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: larder-test-egress
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: test-egress
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
    matchExpressions:
      - { key: app.kubernetes.io/component, operator: In, values: ["test"] }
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 3000 }]
      to:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: larder
              app.kubernetes.io/instance: "larder"
            matchExpressions:
              - { key: app.kubernetes.io/component, operator: In, values: ["gateway"] }
---
# Source: larder/templates/network-policies.yaml
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: larder-test-ingress
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: test-ingress
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
    matchExpressions:
      - { key: app.kubernetes.io/component, operator: In, values: ["gateway"] }
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: 3000 }]
      from:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: larder
              app.kubernetes.io/instance: "larder"
            matchExpressions:
              - { key: app.kubernetes.io/component, operator: In, values: ["test"] }
---
# Source: larder/templates/network-policies.yaml
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: larder-public
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: public
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
    matchExpressions:
      - { key: app.kubernetes.io/component, operator: In, values: ["gateway"] }
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: 3000 }]
---
# Source: larder/templates/network-policies.yaml
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: larder-processes
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: processes
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
    matchExpressions:
      - { key: app.kubernetes.io/component, operator: In, values: ["billing","catalog","gateway","identity","planner","store-locator","worker"] }
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{ port: 9464 }]
      from: [{"namespaceSelector":{"matchLabels":{"kubernetes.io/metadata.name":"monitoring"}}}]
  egress:
    - ports: [{ port: 4318 }]
      to: [{"namespaceSelector":{"matchLabels":{"kubernetes.io/metadata.name":"monitoring"}}}]
---
# Source: larder/templates/network-policies.yaml
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: larder-billing-outside
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: billing-outside
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
    matchExpressions:
      - { key: app.kubernetes.io/component, operator: In, values: ["billing"] }
  policyTypes: [Egress]
  egress:
    - ports:
        - port: 443
      to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16, 169.254.0.0/16]
---
# Source: larder/templates/network-policies.yaml
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: larder-identity-outside
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: identity-outside
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
    matchExpressions:
      - { key: app.kubernetes.io/component, operator: In, values: ["identity"] }
  policyTypes: [Egress]
  egress:
    - ports:
        - port: 465
        - port: 587
      to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16, 169.254.0.0/16]
---
# Source: larder/templates/network-policies.yaml
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: larder-store-locator-outside
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: store-locator-outside
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
    matchExpressions:
      - { key: app.kubernetes.io/component, operator: In, values: ["store-locator","store-refresh"] }
  policyTypes: [Egress]
  egress:
    - ports:
        - port: 443
      to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16, 169.254.0.0/16]
---
# Source: larder/templates/network-policies.yaml
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: larder-worker-outside
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: worker-outside
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
    matchExpressions:
      - { key: app.kubernetes.io/component, operator: In, values: ["worker"] }
  policyTypes: [Egress]
  egress:
    - ports:
        - port: 443
      to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16, 169.254.0.0/16]

---
# Source: larder/templates/workloads.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: larder-billing
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: billing
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
      app.kubernetes.io/component: billing
---
# Source: larder/templates/workloads.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: larder-catalog
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: catalog
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
      app.kubernetes.io/component: catalog
---
# Source: larder/templates/workloads.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: larder-gateway
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: gateway
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
      app.kubernetes.io/component: gateway
---
# Source: larder/templates/workloads.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: larder-identity
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: identity
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
      app.kubernetes.io/component: identity
---
# Source: larder/templates/workloads.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: larder-planner
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: planner
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
      app.kubernetes.io/component: planner
---
# Source: larder/templates/workloads.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: larder-store-locator
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: store-locator
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
      app.kubernetes.io/component: store-locator
---
# Source: larder/templates/workloads.yaml
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: larder-worker
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: worker
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
      app.kubernetes.io/component: worker

---
# Source: larder/templates/workloads.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: larder-billing
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: billing
automountServiceAccountToken: false
---
# Source: larder/templates/workloads.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: larder-catalog
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: catalog
automountServiceAccountToken: false
---
# Source: larder/templates/workloads.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: larder-gateway
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: gateway
automountServiceAccountToken: false
---
# Source: larder/templates/workloads.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: larder-identity
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: identity
automountServiceAccountToken: false
---
# Source: larder/templates/workloads.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: larder-planner
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: planner
automountServiceAccountToken: false
---
# Source: larder/templates/workloads.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: larder-store-locator
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: store-locator
automountServiceAccountToken: false
---
# Source: larder/templates/workloads.yaml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: larder-worker
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: worker
automountServiceAccountToken: false
---
# Source: larder/templates/databases.yaml
apiVersion: v1
kind: Service
metadata:
  name: larder-postgres
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: postgres
spec:
  selector:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: postgres
  ports:
    - { name: postgres, port: 5432 }
---
# Source: larder/templates/databases.yaml
apiVersion: v1
kind: Service
metadata:
  name: larder-redis
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: redis
spec:
  selector:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: redis
  ports:
    - { name: redis, port: 6379 }
---
# Source: larder/templates/workloads.yaml
apiVersion: v1
kind: Service
metadata:
  name: larder-billing
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: billing
spec:
  selector:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: billing
  ports:
    - { name: http, port: 3000, targetPort: http }
---
# Source: larder/templates/workloads.yaml
apiVersion: v1
kind: Service
metadata:
  name: larder-catalog
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: catalog
spec:
  selector:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: catalog
  ports:
    - { name: http, port: 3000, targetPort: http }
---
# Source: larder/templates/workloads.yaml
apiVersion: v1
kind: Service
metadata:
  name: larder-gateway
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: gateway
spec:
  selector:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: gateway
  ports:
    - { name: http, port: 3000, targetPort: http }
---
# Source: larder/templates/workloads.yaml
apiVersion: v1
kind: Service
metadata:
  name: larder-identity
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: identity
spec:
  selector:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: identity
  ports:
    - { name: http, port: 3000, targetPort: http }
---
# Source: larder/templates/workloads.yaml
apiVersion: v1
kind: Service
metadata:
  name: larder-planner
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: planner
spec:
  selector:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: planner
  ports:
    - { name: http, port: 3000, targetPort: http }
---
# Source: larder/templates/workloads.yaml
apiVersion: v1
kind: Service
metadata:
  name: larder-store-locator
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: store-locator
spec:
  selector:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: store-locator
  ports:
    - { name: http, port: 3000, targetPort: http }
---
# Source: larder/templates/workloads.yaml
apiVersion: v1
kind: Service
metadata:
  name: larder-worker
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: worker
spec:
  selector:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: worker
  ports:
    - { name: http, port: 3000, targetPort: http }
---
# Source: larder/templates/workloads.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: larder-billing
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: billing
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
      app.kubernetes.io/component: billing
  template:
    metadata:
      labels:
        app.kubernetes.io/name: larder
        app.kubernetes.io/instance: "larder"
        app.kubernetes.io/component: billing
      annotations:
        prometheus.io/scrape: 'true'
        prometheus.io/port: '9464'
    spec:
      serviceAccountName: larder-billing
      # A process gives itself 70 seconds to stop.
      terminationGracePeriodSeconds: 80
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: larder
              app.kubernetes.io/instance: "larder"
              app.kubernetes.io/component: billing
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      volumes:
        - name: tmp
          emptyDir: { sizeLimit: 512Mi }
      containers:
        - name: larder
          image: "larder:1.0.0"
          imagePullPolicy: IfNotPresent
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
          args: [services/billing/src/main.ts]
          ports:
            - { name: http, containerPort: 3000 }
            - { name: metrics, containerPort: 9464 }
          env:
            - { name: DATABASE_URL, value: "postgres://larder_billing@larder-postgres:5432/larder" }
            - { name: LOG_LEVEL, value: "info" }
            - { name: METRICS_PORT, value: "9464" }
            - { name: MODEL_CONFIGURED, value: "false" }
            - { name: OTEL_SERVICE_NAME, value: "billing" }
            - { name: PUBLIC_URL, value: "https://larder.example.com" }
            - { name: SHUTDOWN_PAUSE_MS, value: "5000" }
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: BILLING_DB_PASSWORD }
            - name: PRINCIPAL_SECRET
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: PRINCIPAL_SECRET }
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: REDIS_PASSWORD }
            - name: REDIS_URL
              value: redis://:$(REDIS_PASSWORD)@larder-redis:6379
            - name: STRIPE_SECRET_KEY
              valueFrom:
                secretKeyRef: { name: larder-vendor-keys, key: STRIPE_SECRET_KEY }
            - name: STRIPE_WEBHOOK_SECRET
              valueFrom:
                secretKeyRef: { name: larder-vendor-keys, key: STRIPE_WEBHOOK_SECRET }
          # A process listens only after its migrations.
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 300
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz/self, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 100m
              memory: 256Mi
---
# Source: larder/templates/workloads.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: larder-catalog
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: catalog
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
      app.kubernetes.io/component: catalog
  template:
    metadata:
      labels:
        app.kubernetes.io/name: larder
        app.kubernetes.io/instance: "larder"
        app.kubernetes.io/component: catalog
      annotations:
        prometheus.io/scrape: 'true'
        prometheus.io/port: '9464'
    spec:
      serviceAccountName: larder-catalog
      # A process gives itself 70 seconds to stop.
      terminationGracePeriodSeconds: 80
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: larder
              app.kubernetes.io/instance: "larder"
              app.kubernetes.io/component: catalog
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      volumes:
        - name: tmp
          emptyDir: { sizeLimit: 512Mi }
      containers:
        - name: larder
          image: "larder:1.0.0"
          imagePullPolicy: IfNotPresent
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
          args: [services/catalog/src/main.ts]
          ports:
            - { name: http, containerPort: 3000 }
            - { name: metrics, containerPort: 9464 }
          env:
            - { name: DATABASE_URL, value: "postgres://larder_catalog@larder-postgres:5432/larder" }
            - { name: LOG_LEVEL, value: "info" }
            - { name: METRICS_PORT, value: "9464" }
            - { name: MODEL_CONFIGURED, value: "false" }
            - { name: OTEL_SERVICE_NAME, value: "catalog" }
            - { name: PUBLIC_URL, value: "https://larder.example.com" }
            - { name: SHUTDOWN_PAUSE_MS, value: "5000" }
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: CATALOG_DB_PASSWORD }
            - name: PRINCIPAL_SECRET
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: PRINCIPAL_SECRET }
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: REDIS_PASSWORD }
            - name: REDIS_URL
              value: redis://:$(REDIS_PASSWORD)@larder-redis:6379
          # A process listens only after its migrations.
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 300
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz/self, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 100m
              memory: 256Mi
---
# Source: larder/templates/workloads.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: larder-gateway
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: gateway
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
      app.kubernetes.io/component: gateway
  template:
    metadata:
      labels:
        app.kubernetes.io/name: larder
        app.kubernetes.io/instance: "larder"
        app.kubernetes.io/component: gateway
      annotations:
        prometheus.io/scrape: 'true'
        prometheus.io/port: '9464'
    spec:
      serviceAccountName: larder-gateway
      # A process gives itself 70 seconds to stop.
      terminationGracePeriodSeconds: 80
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: larder
              app.kubernetes.io/instance: "larder"
              app.kubernetes.io/component: gateway
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      volumes:
        - name: tmp
          emptyDir: { sizeLimit: 512Mi }
      containers:
        - name: larder
          image: "larder:1.0.0"
          imagePullPolicy: IfNotPresent
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
          args: [gateway/src/main.ts]
          ports:
            - { name: http, containerPort: 3000 }
            - { name: metrics, containerPort: 9464 }
          env:
            - { name: BILLING_URL, value: "http://larder-billing:3000" }
            - { name: CATALOG_URL, value: "http://larder-catalog:3000" }
            - { name: IDENTITY_URL, value: "http://larder-identity:3000" }
            - { name: LOG_LEVEL, value: "info" }
            - { name: METRICS_PORT, value: "9464" }
            - { name: MODEL_CONFIGURED, value: "false" }
            - { name: OTEL_SERVICE_NAME, value: "gateway" }
            - { name: PLANNER_URL, value: "http://larder-planner:3000" }
            - { name: PUBLIC_URL, value: "https://larder.example.com" }
            - { name: SHUTDOWN_PAUSE_MS, value: "5000" }
            - { name: STORE_LOCATOR_URL, value: "http://larder-store-locator:3000" }
            - { name: TRUSTED_PROXY_HOPS, value: "0" }
            - { name: WORKER_URL, value: "http://larder-worker:3000" }
            - name: PRINCIPAL_SECRET
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: PRINCIPAL_SECRET }
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: REDIS_PASSWORD }
            - name: REDIS_URL
              value: redis://:$(REDIS_PASSWORD)@larder-redis:6379
          # A process listens only after its migrations.
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 300
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz/self, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 250m
              memory: 256Mi
---
# Source: larder/templates/workloads.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: larder-identity
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: identity
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
      app.kubernetes.io/component: identity
  template:
    metadata:
      labels:
        app.kubernetes.io/name: larder
        app.kubernetes.io/instance: "larder"
        app.kubernetes.io/component: identity
      annotations:
        prometheus.io/scrape: 'true'
        prometheus.io/port: '9464'
    spec:
      serviceAccountName: larder-identity
      # A process gives itself 70 seconds to stop.
      terminationGracePeriodSeconds: 80
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: larder
              app.kubernetes.io/instance: "larder"
              app.kubernetes.io/component: identity
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      volumes:
        - name: tmp
          emptyDir: { sizeLimit: 512Mi }
      containers:
        - name: larder
          image: "larder:1.0.0"
          imagePullPolicy: IfNotPresent
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
          args: [services/identity/src/main.ts]
          ports:
            - { name: http, containerPort: 3000 }
            - { name: metrics, containerPort: 9464 }
          env:
            - { name: DATABASE_URL, value: "postgres://larder_identity@larder-postgres:5432/larder" }
            - { name: LOG_LEVEL, value: "info" }
            - { name: METRICS_PORT, value: "9464" }
            - { name: MODEL_CONFIGURED, value: "false" }
            - { name: OTEL_SERVICE_NAME, value: "identity" }
            - { name: PUBLIC_URL, value: "https://larder.example.com" }
            - { name: SHUTDOWN_PAUSE_MS, value: "5000" }
            - name: ADMIN_PASSWORD
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: ADMIN_PASSWORD }
            - name: IDENTITY_SECRET
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: IDENTITY_SECRET }
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: IDENTITY_DB_PASSWORD }
            - name: PRINCIPAL_SECRET
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: PRINCIPAL_SECRET }
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: REDIS_PASSWORD }
            - name: REDIS_URL
              value: redis://:$(REDIS_PASSWORD)@larder-redis:6379
            - name: SMTP_URL
              valueFrom:
                secretKeyRef: { name: larder-vendor-keys, key: SMTP_URL }
          # A process listens only after its migrations.
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 300
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz/self, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 100m
              memory: 256Mi
---
# Source: larder/templates/workloads.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: larder-planner
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: planner
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
      app.kubernetes.io/component: planner
  template:
    metadata:
      labels:
        app.kubernetes.io/name: larder
        app.kubernetes.io/instance: "larder"
        app.kubernetes.io/component: planner
      annotations:
        prometheus.io/scrape: 'true'
        prometheus.io/port: '9464'
    spec:
      serviceAccountName: larder-planner
      # A process gives itself 70 seconds to stop.
      terminationGracePeriodSeconds: 80
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: larder
              app.kubernetes.io/instance: "larder"
              app.kubernetes.io/component: planner
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      volumes:
        - name: tmp
          emptyDir: { sizeLimit: 512Mi }
      containers:
        - name: larder
          image: "larder:1.0.0"
          imagePullPolicy: IfNotPresent
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
          args: [services/planner/src/main.ts]
          ports:
            - { name: http, containerPort: 3000 }
            - { name: metrics, containerPort: 9464 }
          env:
            - { name: DATABASE_URL, value: "postgres://larder_planner@larder-postgres:5432/larder" }
            - { name: LOG_LEVEL, value: "info" }
            - { name: METRICS_PORT, value: "9464" }
            - { name: MODEL_CONFIGURED, value: "false" }
            - { name: OTEL_SERVICE_NAME, value: "planner" }
            - { name: PUBLIC_URL, value: "https://larder.example.com" }
            - { name: SHUTDOWN_PAUSE_MS, value: "5000" }
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: PLANNER_DB_PASSWORD }
            - name: PRINCIPAL_SECRET
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: PRINCIPAL_SECRET }
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: REDIS_PASSWORD }
            - name: REDIS_URL
              value: redis://:$(REDIS_PASSWORD)@larder-redis:6379
          # A process listens only after its migrations.
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 300
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz/self, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          resources:
            limits:
              memory: 768Mi
            requests:
              cpu: 250m
              memory: 256Mi
---
# Source: larder/templates/workloads.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: larder-store-locator
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: store-locator
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
      app.kubernetes.io/component: store-locator
  template:
    metadata:
      labels:
        app.kubernetes.io/name: larder
        app.kubernetes.io/instance: "larder"
        app.kubernetes.io/component: store-locator
      annotations:
        prometheus.io/scrape: 'true'
        prometheus.io/port: '9464'
    spec:
      serviceAccountName: larder-store-locator
      # A process gives itself 70 seconds to stop.
      terminationGracePeriodSeconds: 80
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: larder
              app.kubernetes.io/instance: "larder"
              app.kubernetes.io/component: store-locator
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      volumes:
        - name: tmp
          emptyDir: { sizeLimit: 512Mi }
      containers:
        - name: larder
          image: "larder:1.0.0"
          imagePullPolicy: IfNotPresent
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
          args: [services/store-locator/src/main.ts]
          ports:
            - { name: http, containerPort: 3000 }
            - { name: metrics, containerPort: 9464 }
          env:
            - { name: DATABASE_URL, value: "postgres://larder_store_locator@larder-postgres:5432/larder" }
            - { name: LOG_LEVEL, value: "info" }
            - { name: METRICS_PORT, value: "9464" }
            - { name: MODEL_CONFIGURED, value: "false" }
            - { name: OTEL_SERVICE_NAME, value: "store-locator" }
            - { name: PUBLIC_URL, value: "https://larder.example.com" }
            - { name: SHUTDOWN_PAUSE_MS, value: "5000" }
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: STORE_LOCATOR_DB_PASSWORD }
            - name: PRINCIPAL_SECRET
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: PRINCIPAL_SECRET }
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: REDIS_PASSWORD }
            - name: REDIS_URL
              value: redis://:$(REDIS_PASSWORD)@larder-redis:6379
          # A process listens only after its migrations.
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 300
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz/self, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 100m
              memory: 256Mi
---
# Source: larder/templates/workloads.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: larder-worker
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: worker
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
      app.kubernetes.io/component: worker
  template:
    metadata:
      labels:
        app.kubernetes.io/name: larder
        app.kubernetes.io/instance: "larder"
        app.kubernetes.io/component: worker
      annotations:
        prometheus.io/scrape: 'true'
        prometheus.io/port: '9464'
    spec:
      serviceAccountName: larder-worker
      # A process gives itself 70 seconds to stop.
      terminationGracePeriodSeconds: 80
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: larder
              app.kubernetes.io/instance: "larder"
              app.kubernetes.io/component: worker
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      volumes:
        - name: tmp
          emptyDir: { sizeLimit: 512Mi }
      containers:
        - name: larder
          image: "larder:1.0.0"
          imagePullPolicy: IfNotPresent
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
          args: [services/planner/src/worker.ts]
          ports:
            - { name: http, containerPort: 3000 }
            - { name: metrics, containerPort: 9464 }
          env:
            - { name: DATABASE_URL, value: "postgres://larder_planner@larder-postgres:5432/larder" }
            - { name: LOG_LEVEL, value: "info" }
            - { name: METRICS_PORT, value: "9464" }
            - { name: MODEL_CONFIGURED, value: "false" }
            - { name: OTEL_SERVICE_NAME, value: "worker" }
            - { name: PUBLIC_URL, value: "https://larder.example.com" }
            - { name: SHUTDOWN_PAUSE_MS, value: "5000" }
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: PLANNER_DB_PASSWORD }
            - name: PRINCIPAL_SECRET
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: PRINCIPAL_SECRET }
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: REDIS_PASSWORD }
            - name: REDIS_URL
              value: redis://:$(REDIS_PASSWORD)@larder-redis:6379
          # A process listens only after its migrations.
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 300
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz/self, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          resources:
            limits:
              memory: 1Gi
            requests:
              cpu: "1"
              memory: 320Mi
---
# Source: larder/templates/databases.yaml
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: larder-postgres
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: postgres
spec:
  serviceName: larder-postgres
  selector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
      app.kubernetes.io/component: postgres
  template:
    metadata:
      labels:
        app.kubernetes.io/name: larder
        app.kubernetes.io/instance: "larder"
        app.kubernetes.io/component: postgres
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 70
        runAsGroup: 70
        fsGroup: 70
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      volumes:
        - { name: scratch, emptyDir: {} }
      containers:
        - name: postgres
          image: postgres:18-alpine
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          resources:
            limits:
              memory: 1Gi
            requests:
              cpu: 250m
              memory: 512Mi
          # A full error message quotes the row at fault.
          args: [--max_connections=300, --log_error_verbosity=terse]
          env:
            - { name: PGDATA, value: /data/postgres }
            - { name: PGPORT, value: "5432" }
            - { name: POSTGRES_USER, value: "larder" }
            - { name: POSTGRES_DB, value: "larder" }
            - name: POSTGRES_PASSWORD
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: POSTGRES_PASSWORD }
          readinessProbe:
            exec:
              command: [pg_isready, --host=127.0.0.1, --username=larder]
          volumeMounts:
            - { name: data, mountPath: /data }
            - { name: scratch, mountPath: /var/run/postgresql, subPath: run }
            - { name: scratch, mountPath: /tmp, subPath: tmp }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 10Gi }
---
# Source: larder/templates/databases.yaml
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: larder-redis
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: redis
spec:
  serviceName: larder-redis
  selector:
    matchLabels:
      app.kubernetes.io/name: larder
      app.kubernetes.io/instance: "larder"
      app.kubernetes.io/component: redis
  template:
    metadata:
      labels:
        app.kubernetes.io/name: larder
        app.kubernetes.io/instance: "larder"
        app.kubernetes.io/component: redis
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        fsGroup: 999
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      volumes:
        - { name: scratch, emptyDir: {} }
      containers:
        - name: redis
          image: valkey/valkey:9-alpine
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 50m
              memory: 64Mi
          command: [valkey-server, --dir, /data, --port, "6379"]
          args: [--requirepass, $(REDIS_PASSWORD), --appendonly, 'yes', --maxmemory-policy, noeviction]
          env:
            - name: REDIS_PASSWORD
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: REDIS_PASSWORD }
          readinessProbe:
            tcpSocket: { port: 6379 }
          volumeMounts:
            - { name: data, mountPath: /data }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 1Gi }

---
# Source: larder/templates/provision-job.yaml
apiVersion: batch/v1
kind: Job
metadata:
  name: larder-provision-1
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: provision
spec:
  backoffLimit: 20
  ttlSecondsAfterFinished: 600
  template:
    metadata:
      labels:
        app.kubernetes.io/name: larder
        app.kubernetes.io/instance: "larder"
        app.kubernetes.io/component: provision
    spec:
      restartPolicy: OnFailure
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      volumes:
        - name: tmp
          emptyDir: { sizeLimit: 512Mi }
      containers:
        - name: larder
          image: "larder:1.0.0"
          imagePullPolicy: IfNotPresent
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
          command: [node, tools/src/operations/provision-job.ts]
          env:
            - name: DATABASE_URL
              value: "postgres://larder@larder-postgres:5432/larder"
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: POSTGRES_PASSWORD }
            - name: BILLING_DB_PASSWORD
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: BILLING_DB_PASSWORD }
            - name: CATALOG_DB_PASSWORD
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: CATALOG_DB_PASSWORD }
            - name: IDENTITY_DB_PASSWORD
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: IDENTITY_DB_PASSWORD }
            - name: PLANNER_DB_PASSWORD
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: PLANNER_DB_PASSWORD }
            - name: STORE_LOCATOR_DB_PASSWORD
              valueFrom:
                secretKeyRef: { name: larder-secrets, key: STORE_LOCATOR_DB_PASSWORD }
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 100m
              memory: 256Mi

---
# Source: larder/templates/store-refresh.yaml
apiVersion: batch/v1
kind: CronJob
metadata:
  name: larder-store-refresh
  labels:
    app.kubernetes.io/name: larder
    app.kubernetes.io/instance: "larder"
    app.kubernetes.io/component: store-refresh
spec:
  schedule: "17 4 * * 1"
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 2
      activeDeadlineSeconds: 3600
      template:
        metadata:
          labels:
            app.kubernetes.io/name: larder
            app.kubernetes.io/instance: "larder"
            app.kubernetes.io/component: store-refresh
        spec:
          restartPolicy: Never
          automountServiceAccountToken: false
          enableServiceLinks: false
          securityContext:
            runAsNonRoot: true
            runAsUser: 1000
            runAsGroup: 1000
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            seccompProfile: { type: RuntimeDefault }
          volumes:
            - name: tmp
              emptyDir: { sizeLimit: 512Mi }
          containers:
            - name: larder
              image: "larder:1.0.0"
              imagePullPolicy: IfNotPresent
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: { drop: [ALL] }
              volumeMounts:
                - { name: tmp, mountPath: /tmp }
              command: [node, services/store-locator/src/load-stores.ts]
              env:
                - { name: DATABASE_URL, value: "postgres://larder_store_locator@larder-postgres:5432/larder" }
                - { name: LOG_LEVEL, value: "info" }
                - { name: METRICS_PORT, value: "9464" }
                - { name: MODEL_CONFIGURED, value: "false" }
                - { name: OTEL_SERVICE_NAME, value: "store-locator" }
                - { name: PUBLIC_URL, value: "https://larder.example.com" }
                - { name: SHUTDOWN_PAUSE_MS, value: "5000" }
                - name: PGPASSWORD
                  valueFrom:
                    secretKeyRef: { name: larder-secrets, key: STORE_LOCATOR_DB_PASSWORD }
                - name: PRINCIPAL_SECRET
                  valueFrom:
                    secretKeyRef: { name: larder-secrets, key: PRINCIPAL_SECRET }
                - name: REDIS_PASSWORD
                  valueFrom:
                    secretKeyRef: { name: larder-secrets, key: REDIS_PASSWORD }
                - name: REDIS_URL
                  value: redis://:$(REDIS_PASSWORD)@larder-redis:6379
              resources:
                limits:
                  memory: 512Mi
                requests:
                  cpu: 100m
                  memory: 256Mi
