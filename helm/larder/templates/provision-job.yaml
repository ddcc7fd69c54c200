{{- /* Not a hook: before the install no bundled Postgres runs, and after it --wait would never end. */}}
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ include "larder.name" (list . "provision") }}-{{ .Release.Revision }}
  labels:
    {{- include "larder.selector" (list . "provision") | nindent 4 }}
spec:
  backoffLimit: 20
  ttlSecondsAfterFinished: 600
  template:
    metadata:
      labels:
        {{- include "larder.selector" (list . "provision") | nindent 8 }}
    spec:
      restartPolicy: OnFailure
      {{- include "larder.pod" . | nindent 6 }}
          command: [node, tools/src/operations/provision-job.ts]
          env:
            - name: DATABASE_URL
              value: {{ include "larder.databaseUrl" (list . .Values.postgres.owner) | quote }}
            {{- include "larder.secretEnv" (list . "PGPASSWORD" "POSTGRES_PASSWORD") | nindent 12 }}
            {{- range include "larder.schemas" . | fromJsonArray }}
            {{- $key := printf "%s_DB_PASSWORD" (upper .) }}
            {{- include "larder.secretEnv" (list $ $key $key) | nindent 12 }}
            {{- end }}
          resources:
            {{- toYaml .Values.defaults.resources | nindent 12 }}
