{{- if .Values.autoscaling.enabled }}
{{- $hasKeda := and (.Capabilities.APIVersions.Has "keda.sh/v1alpha1") .Values.autoscaling.prometheusUrl }}
{{- range $name, $_ := .Values.services }}
{{- $component := list $ $name }}
{{- $service := include "larder.service" $component | fromYaml }}
---
{{- if and $hasKeda $service.queue }}
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  {{- include "larder.metadata" $component | nindent 2 }}
spec:
  scaleTargetRef:
    name: {{ include "larder.name" $component }}
  minReplicaCount: {{ $service.replicas }}
  maxReplicaCount: {{ $service.maxReplicas }}
  triggers:
    - type: prometheus
      metadata:
        serverAddress: {{ $.Values.autoscaling.prometheusUrl | quote }}
        query: {{ $service.queue.query | quote }}
        threshold: {{ $service.queue.jobsPerReplica | quote }}
{{- else }}
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "larder.metadata" $component | nindent 2 }}
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: {{ include "larder.name" $component }}
  minReplicas: {{ $service.replicas }}
  maxReplicas: {{ $service.maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: {{ $.Values.autoscaling.cpuPercent }} }
{{- end }}
{{- end }}
{{- end }}
