{{- if .Values.storeRefresh.enabled }}
{{- $component := list . "store-refresh" }}
apiVersion: batch/v1
kind: CronJob
metadata:
  {{- include "larder.metadata" $component | nindent 2 }}
spec:
  schedule: {{ .Values.storeRefresh.schedule | quote }}
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 2
      activeDeadlineSeconds: 3600
      template:
        metadata:
          labels:
            {{- include "larder.selector" $component | nindent 12 }}
        spec:
          restartPolicy: Never
          {{- include "larder.pod" . | nindent 10 }}
              command: [node, services/store-locator/src/load-stores.ts]
              env:
                {{- include "larder.env" (list . "store-locator") | trim | nindent 16 }}
              resources:
                {{- toYaml .Values.defaults.resources | nindent 16 }}
{{- end }}
