{{- /* Each image's own unprivileged user. */}}
{{- range $name, $uid := dict "postgres" 70 "redis" 999 }}
{{- $server := get $.Values $name }}
{{- if $server.bundled }}
{{- $component := list $ $name }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "larder.metadata" $component | nindent 2 }}
spec:
  selector:
    {{- include "larder.selector" $component | nindent 4 }}
  ports:
    - { name: {{ $name }}, port: {{ $server.port }} }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  {{- include "larder.metadata" $component | nindent 2 }}
spec:
  serviceName: {{ include "larder.name" $component }}
  selector:
    matchLabels:
      {{- include "larder.selector" $component | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "larder.selector" $component | nindent 8 }}
    spec:
      {{- include "larder.podSecurity" (list $ $uid) | nindent 6 }}
      volumes:
        - { name: scratch, emptyDir: {} }
      containers:
        - name: {{ $name }}
          image: {{ $server.image }}
          {{- include "larder.containerSecurity" $ | nindent 10 }}
          resources:
            {{- toYaml $server.resources | nindent 12 }}
          {{- if eq $name "postgres" }}
          # A full error message quotes the row at fault.
          args: [--max_connections=300, --log_error_verbosity=terse]
          env:
            - { name: PGDATA, value: /data/postgres }
            - { name: PGPORT, value: {{ $server.port | quote }} }
            - { name: POSTGRES_USER, value: {{ $server.owner | quote }} }
            - { name: POSTGRES_DB, value: {{ $server.database | quote }} }
            {{- include "larder.secretEnv" (list $ "POSTGRES_PASSWORD" "POSTGRES_PASSWORD") | nindent 12 }}
          readinessProbe:
            exec:
              command: [pg_isready, --host=127.0.0.1, --username={{ $server.owner }}]
          volumeMounts:
            - { name: data, mountPath: /data }
            - { name: scratch, mountPath: /var/run/postgresql, subPath: run }
            - { name: scratch, mountPath: /tmp, subPath: tmp }
          {{- else }}
          command: [valkey-server, --dir, /data, --port, {{ $server.port | quote }}]
          args: [--requirepass, $(REDIS_PASSWORD), --appendonly, 'yes', --maxmemory-policy, noeviction]
          env:
            {{- include "larder.secretEnv" (list $ "REDIS_PASSWORD" "REDIS_PASSWORD") | nindent 12 }}
          readinessProbe:
            tcpSocket: { port: {{ $server.port }} }
          volumeMounts:
            - { name: data, mountPath: /data }
          {{- end }}
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: {{ $server.storage }} }
{{- end }}
{{- end }}
