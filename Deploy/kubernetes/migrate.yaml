# `roll-out` runs this Job to completion first. Only this Job has the database role that may change the schema.
apiVersion: batch/v1
kind: Job
metadata:
  name: airmail-migrate
spec:
  # A failed migration would fail again, and needs manual intervention.
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      # Service links would inject AIRMAIL_… variables that look like misspelt settings.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: migrate
          image: registry.example.com/airmail:VERSION
          args: [migrate]
          envFrom:
            - secretRef: {name: airmail}
            # This secret is listed last, so that its AIRMAIL_DATABASE_URL takes precedence.
            - secretRef: {name: airmail-owner}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          resources:
            requests: {cpu: 250m, memory: 128Mi}
            limits: {memory: 512Mi}
          volumeMounts:
            - {name: database-ca, mountPath: /etc/airmail-ca, readOnly: true}
      volumes:
        # For sslrootcert=/etc/airmail-ca/ca.crt in the database's URL.
        - name: database-ca
          configMap: {name: airmail-database-ca, optional: true}
