{{- $unread := .Values.vendorKeys.names }}
{{- range $name, $_ := .Values.services }}
  {{- range (include "larder.service" (list $ $name) | fromYaml).secretKeys }}{{ $unread = without $unread . }}{{ end }}
{{- end }}
{{- if $unread }}
  {{- fail (printf "No service lists %s under secretKeys" (join ", " $unread)) }}
{{- end }}

{{- if not .Values.existingSecret }}
{{- if not (and .Values.postgres.bundled .Values.redis.bundled) }}
  {{- fail "Outside databases need existingSecret to hold their credentials; for a trial, set postgres.bundled and redis.bundled" }}
{{- end }}
{{- $keys := list "PRINCIPAL_SECRET" "IDENTITY_SECRET" "ADMIN_PASSWORD" "POSTGRES_PASSWORD" "REDIS_PASSWORD" }}
{{- range include "larder.schemas" . | fromJsonArray }}
  {{- $keys = append $keys (printf "%s_DB_PASSWORD" (upper .)) }}
{{- end }}
{{- $kept := (lookup "v1" "Secret" .Release.Namespace (include "larder.secretName" .)).data | default dict }}
apiVersion: v1
kind: Secret
metadata:
  {{- include "larder.metadata" (list . "secrets") | nindent 2 }}
  annotations:
    # The volumes outlive an uninstall, and are useless without it.
    helm.sh/resource-policy: keep
data:
  {{- range $keys }}
  {{ . }}: {{ get $kept . | default (randAlphaNum 48 | b64enc) | quote }}
  {{- end }}
{{- end }}
