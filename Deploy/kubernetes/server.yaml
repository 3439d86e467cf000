apiVersion: v1
kind: ConfigMap
metadata:
  name: airmail
data:
  # The CronJob in sweep.yaml runs the sweep instead.
  AIRMAIL_SWEEP_EVERY: "0"
  # Gives the Services time to stop routing requests to a terminating pod.
  AIRMAIL_STOP_DELAY: 10s
  # Set this to the addresses of your ingress controller's pods.
  AIRMAIL_TRUSTED_PROXIES: 10.0.0.0/8
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: airmail
spec:
  replicas: 2
  # For restarts and setting changes. `roll-out` stops every pod for an upgrade.
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {app.kubernetes.io/name: airmail}
  template:
    metadata:
      labels: {app.kubernetes.io/name: airmail}
    spec:
      terminationGracePeriodSeconds: 30
      automountServiceAccountToken: false
      # Service links would inject AIRMAIL_… variables that look like misspelt settings.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: airmail}
      containers:
        - name: airmail
          image: registry.example.com/airmail:VERSION
          args: [serve]
          envFrom:
            - configMapRef: {name: airmail}
            - secretRef: {name: airmail}
          ports:
            - {name: public, containerPort: 8080}
            - {name: internal, containerPort: 8081}
          # After an upgrade, the server runs its backfills before it listens.
          startupProbe:
            httpGet: {path: /healthz, port: internal}
            periodSeconds: 5
            failureThreshold: 720
          # The liveness probe does not check the database, because restarting the pod would not fix a database outage.
          livenessProbe:
            httpGet: {path: /healthz, port: internal}
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /readyz, port: internal}
            periodSeconds: 5
            timeoutSeconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          resources:
            requests: {cpu: 250m, memory: 128Mi}
            limits: {memory: 512Mi}
          volumeMounts:
            - {name: database-ca, mountPath: /etc/airmail-ca, readOnly: true}
            - {name: tmp, mountPath: /tmp}
      volumes:
        # Holds exports that are too large to send from memory.
        - name: tmp
          emptyDir: {}
        # For sslrootcert=/etc/airmail-ca/ca.crt in the database's URL.
        - name: database-ca
          configMap: {name: airmail-database-ca, optional: true}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: airmail
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: airmail}
