# Saves the event feed for a restore. Use storage that survives the loss of the database's storage.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: airmail-feed
spec:
  serviceName: airmail-feed
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: airmail-feed}
  template:
    metadata:
      labels: {app.kubernetes.io/name: airmail-feed}
    spec:
      automountServiceAccountToken: false
      # Service links would inject AIRMAIL_… variables that look like misspelt settings.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: feed
          image: registry.example.com/airmail:VERSION
          args: [events, follow, --across-restores, --file, /var/lib/airmail-feed/events.jsonl]
          env:
            - {name: AIRMAIL_URL, value: "http://airmail-internal:8081"}
            - {name: AIRMAIL_ALLOW_HTTP, value: "true"}
          envFrom:
            - secretRef: {name: airmail-feed}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          resources:
            requests: {cpu: 50m, memory: 64Mi}
            limits: {memory: 256Mi}
          volumeMounts:
            - {name: feed, mountPath: /var/lib/airmail-feed}
  volumeClaimTemplates:
    - metadata: {name: feed}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
