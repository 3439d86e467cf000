apiVersion: batch/v1
kind: CronJob
metadata:
  name: airmail-sweep
spec:
  schedule: "*/5 * * * *"
  concurrencyPolicy: Forbid
  startingDeadlineSeconds: 240
  jobTemplate:
    spec:
      # The next scheduled run acts as the retry, and a halted sweep needs manual intervention.
      backoffLimit: 0
      activeDeadlineSeconds: 3600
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
            - name: sweep
              image: registry.example.com/airmail:VERSION
              args: [sweep, --json]
              envFrom:
                - configMapRef: {name: airmail}
                - secretRef: {name: airmail}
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
