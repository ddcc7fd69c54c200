{{- range $name, $_ := .Values.services }}
{{- $component := list $ $name }}
{{- $service := include "larder.service" $component | fromYaml }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- include "larder.metadata" $component | nindent 2 }}
automountServiceAccountToken: false
---
apiVersion: v1
kind: Service
metadata:
  {{- include "larder.metadata" $component | nindent 2 }}
spec:
  selector:
    {{- include "larder.selector" $component | nindent 4 }}
  ports:
    - { name: http, port: 3000, targetPort: http }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "larder.metadata" $component | nindent 2 }}
spec:
  {{- if not $.Values.autoscaling.enabled }}
  replicas: {{ $service.replicas }}
  {{- end }}
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels:
      {{- include "larder.selector" $component | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "larder.selector" $component | nindent 8 }}
      annotations:
        prometheus.io/scrape: 'true'
        prometheus.io/port: '9464'
    spec:
      serviceAccountName: {{ include "larder.name" $component }}
      # A process gives itself 70 seconds to stop.
      terminationGracePeriodSeconds: 80
      {{- range $field, $value := pick $service "nodeSelector" "tolerations" }}
      {{- with $value }}
      {{ $field }}: {{ toJson . }}
      {{- end }}
      {{- end }}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "larder.selector" $component | nindent 14 }}
      {{- include "larder.pod" $ | nindent 6 }}
          args: [{{ $service.entry }}]
          ports:
            - { name: http, containerPort: 3000 }
            - { name: metrics, containerPort: 9464 }
          env:
            {{- include "larder.env" $component | trim | nindent 12 }}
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
            {{- toYaml $service.resources | nindent 12 }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "larder.metadata" $component | nindent 2 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "larder.selector" $component | nindent 6 }}
{{- end }}
