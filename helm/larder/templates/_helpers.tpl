{{/* Templates that describe one component take (list $ "component"). */}}

{{- define "larder.name" -}}
{{ (first .).Release.Name | trunc 36 | trimSuffix "-" }}-{{ last . }}
{{- end }}

{{- define "larder.releaseSelector" -}}
app.kubernetes.io/name: larder
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "larder.selector" -}}
{{ include "larder.releaseSelector" (first .) }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "larder.metadata" -}}
name: {{ include "larder.name" . }}
labels:
  {{- include "larder.selector" . | nindent 2 }}
{{- end }}

{{/* A service's values over the defaults, as YAML. */}}
{{- define "larder.service" -}}
{{- $values := (first .).Values }}
{{- mustMergeOverwrite (deepCopy $values.defaults) (deepCopy (get $values.services (last .))) | toYaml }}
{{- end }}

{{- define "larder.schemas" -}}
{{- $schemas := list }}
{{- range .Values.services }}{{ $schemas = append $schemas .schema }}{{ end }}
{{- $schemas | compact | uniq | toJson }}
{{- end }}

{{- define "larder.secretName" -}}
{{ .Values.existingSecret | default (include "larder.name" (list . "secrets")) }}
{{- end }}

{{/* (list $ "SETTING" "KEY"): a setting from Larder's own Secret. */}}
{{- define "larder.secretEnv" -}}
- name: {{ index . 1 }}
  valueFrom:
    secretKeyRef: { name: {{ include "larder.secretName" (first .) }}, key: {{ last . }} }
{{- end }}

{{/* (list $ "role"). The password goes in PGPASSWORD, so that it needs no escaping. */}}
{{- define "larder.databaseUrl" -}}
{{- $ := first . }}
{{- $postgres := $.Values.postgres }}
{{- $host := include "larder.name" (list $ "postgres") }}
{{- $options := "" }}
{{- if not $postgres.bundled }}
{{- $host = required "Set postgres.host, or postgres.bundled for a trial" $postgres.host }}
{{- $options = $postgres.options }}
{{- end }}
{{- printf "postgres://%s@%s:%v/%s?%s" (last . | urlquery) $host $postgres.port $postgres.database $options | trimSuffix "?" }}
{{- end }}

{{/* (list $ uid): what the restricted Pod Security level asks of a pod. */}}
{{- define "larder.podSecurity" -}}
automountServiceAccountToken: false
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: {{ last . }}
  runAsGroup: {{ last . }}
  fsGroup: {{ last . }}
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: { type: RuntimeDefault }
{{- with (first .).Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ . }}
  {{- end }}
{{- end }}
{{- end }}

{{- define "larder.containerSecurity" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: { drop: [ALL] }
{{- end }}

{{/* The start of a pod that runs Larder's image: fields of its one container follow. */}}
{{- define "larder.pod" -}}
{{ include "larder.podSecurity" (list . 1000) }}
volumes:
  - name: tmp
    emptyDir: { sizeLimit: 512Mi }
containers:
  - name: larder
    image: "{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}"
    imagePullPolicy: {{ .Values.image.pullPolicy }}
    {{- include "larder.containerSecurity" . | nindent 4 }}
    volumeMounts:
      - { name: tmp, mountPath: /tmp }
{{- end }}
