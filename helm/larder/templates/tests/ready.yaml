apiVersion: v1
kind: Pod
metadata:
  {{- include "larder.metadata" (list . "test") | nindent 2 }}
  annotations:
    helm.sh/hook: test
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  restartPolicy: Never
  {{- include "larder.pod" . | nindent 2 }}
      command: [node, tools/src/operations/probe.ts]
      args:
        {{- range list "readyz" "" }}
        - http://{{ include "larder.name" (list $ "gateway") }}:3000/{{ . }}
        {{- end }}
      resources:
        {{- toYaml .Values.defaults.resources | nindent 8 }}
