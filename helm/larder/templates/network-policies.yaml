{{/* (list $ (list "component"...)): a selector of those components' pods. */}}
{{- define "larder.pods" -}}
podSelector:
  matchLabels:
    {{- include "larder.releaseSelector" (first .) | nindent 4 }}
  matchExpressions:
    - { key: app.kubernetes.io/component, operator: In, values: {{ last . | sortAlpha | toJson }} }
{{- end }}

{{- if .Values.networkPolicy.enabled }}
{{- $policy := .Values.networkPolicy }}
{{- $processes := keys .Values.services }}
{{- $services := without $processes "gateway" }}
{{- $monitoring := dict "namespaceSelector" (dict "matchLabels" (dict "kubernetes.io/metadata.name" $policy.monitoringNamespace)) }}

{{- /* Who may call whom. Each link opens the caller's egress and the callee's ingress. */}}
{{- $links := dict
  "services" (dict "from" (list "gateway") "to" $services "port" 3000)
  "test" (dict "from" (list "test") "to" (list "gateway") "port" 3000)
  "postgres" (dict "from" (concat $services (list "provision" "store-refresh")) "to" (ternary (list "postgres") list .Values.postgres.bundled) "port" .Values.postgres.port)
  "redis" (dict "from" (append $processes "store-refresh") "to" (ternary (list "redis") list .Values.redis.bundled) "port" .Values.redis.port)
}}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "larder.metadata" (list . "default-deny") | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "larder.releaseSelector" . | nindent 6 }}
  policyTypes: [Ingress, Egress]
  egress:
    - ports:
        - { port: 53, protocol: UDP }
        - { port: 53, protocol: TCP }

{{- range $name, $link := $links }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "larder.metadata" (list $ (printf "%s-egress" $name)) | nindent 2 }}
spec:
  {{- include "larder.pods" (list $ $link.from) | nindent 2 }}
  policyTypes: [Egress]
  egress:
    - ports: [{ port: {{ $link.port }} }]
      {{- with $link.to }}
      to:
        - {{ include "larder.pods" (list $ .) | indent 10 | trim }}
      {{- end }}
{{- with $link.to }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "larder.metadata" (list $ (printf "%s-ingress" $name)) | nindent 2 }}
spec:
  {{- include "larder.pods" (list $ .) | nindent 2 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: {{ $link.port }} }]
      from:
        - {{ include "larder.pods" (list $ $link.from) | indent 10 | trim }}
{{- end }}
{{- end }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "larder.metadata" (list . "public") | nindent 2 }}
spec:
  {{- include "larder.pods" (list . (list "gateway")) | nindent 2 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: 3000 }]
      {{- with $policy.gatewayCallers }}
      from: {{ toJson . }}
      {{- end }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "larder.metadata" (list . "processes") | nindent 2 }}
spec:
  {{- include "larder.pods" (list . $processes) | nindent 2 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{ port: 9464 }]
      from: [{{ toJson $monitoring }}]
  egress:
    - ports: [{ port: 4318 }]
      to: [{{ toJson $monitoring }}]
    {{- with $policy.extraEgress }}
    {{- toYaml . | nindent 4 }}
    {{- end }}

{{- range $name, $_ := .Values.services }}
{{- with (include "larder.service" (list $ $name) | fromYaml).outsidePorts }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "larder.metadata" (list $ (printf "%s-outside" $name)) | nindent 2 }}
spec:
  {{- include "larder.pods" (list $ (ternary (list $name "store-refresh") (list $name) (eq $name "store-locator"))) | nindent 2 }}
  policyTypes: [Egress]
  egress:
    - ports:
        {{- range . }}
        - port: {{ . }}
        {{- end }}
      to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16, 169.254.0.0/16]
{{- end }}
{{- end }}
{{- end }}
