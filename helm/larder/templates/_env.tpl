{{/* (list $ "service"): the environment of that service's processes. */}}
{{- define "larder.env" -}}
{{- $ := first . }}
{{- $name := last . }}
{{- $service := include "larder.service" . | fromYaml }}
{{- $env := dict "PUBLIC_URL" $.Values.publicUrl "METRICS_PORT" 9464 "OTEL_SERVICE_NAME" $name }}

{{- if eq $name "gateway" }}
  {{- range $other, $_ := omit $.Values.services "gateway" }}
    {{- $setting := printf "%s_URL" ($other | upper | replace "-" "_") }}
    {{- $_ := set $env $setting (printf "http://%s:3000" (include "larder.name" (list $ $other))) }}
  {{- end }}
  {{- $_ := set $env "TRUSTED_PROXY_HOPS" (ternary 1 0 $.Values.ingress.enabled) }}
{{- end }}
{{- $modelUrl := dig "worker" "settings" "OPENAI_BASE_URL" $.Values.settings.OPENAI_BASE_URL $.Values.services }}
{{- $_ := set $env "MODEL_CONFIGURED" (or (has "OPENAI_API_KEY" $.Values.vendorKeys.names) (not (empty $modelUrl))) }}
{{- with $service.schema }}
  {{- $_ := set $env "DATABASE_URL" (include "larder.databaseUrl" (list $ (printf "%s_%s" $.Values.postgres.database .))) }}
{{- end }}

{{- range $settings := list $.Values.settings $service.settings }}
  {{- range $setting, $value := $settings }}{{ $_ := set $env $setting $value }}{{ end }}
{{- end }}
{{- range $setting, $value := $env }}
{{- /* Through JSON, a large number keeps its digits instead of becoming 1e+06. */}}
- { name: {{ $setting }}, value: {{ ternary $value (toJson $value) (kindIs "string" $value) | quote }} }
{{- end }}

{{- $secrets := dict "PRINCIPAL_SECRET" "PRINCIPAL_SECRET" }}
{{- with $service.schema }}{{ $_ := set $secrets "PGPASSWORD" (printf "%s_DB_PASSWORD" (upper .)) }}{{ end }}
{{- range $key := ternary (list "IDENTITY_SECRET" "ADMIN_PASSWORD") list (eq $name "identity") }}
  {{- $_ := set $secrets $key $key }}
{{- end }}
{{- $_ := set $secrets "REDIS_URL" "REDIS_URL" }}
{{- if $.Values.redis.bundled }}{{ $_ := set (unset $secrets "REDIS_URL") "REDIS_PASSWORD" "REDIS_PASSWORD" }}{{ end }}
{{- range $setting, $key := $secrets }}
{{ include "larder.secretEnv" (list $ $setting $key) }}
{{- end }}
{{- if $.Values.redis.bundled }}
- name: REDIS_URL
  value: redis://:$(REDIS_PASSWORD)@{{ include "larder.name" (list $ "redis") }}:{{ $.Values.redis.port }}
{{- end }}

{{- range $key := $service.secretKeys }}
{{- if has $key $.Values.vendorKeys.names }}
- name: {{ $key }}
  valueFrom:
    secretKeyRef: { name: {{ required "Set vendorKeys.secretName" $.Values.vendorKeys.secretName }}, key: {{ $key }} }
{{- end }}
{{- end }}
{{- end }}
