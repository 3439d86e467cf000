# Point an Ingress with TLS at airmail-public, and never at airmail-internal.
apiVersion: v1
kind: Service
metadata:
  name: airmail-public
spec:
  selector: {app.kubernetes.io/name: airmail}
  ports:
    - {name: http, port: 8080, targetPort: public}
---
apiVersion: v1
kind: Service
metadata:
  name: airmail-internal
spec:
  selector: {app.kubernetes.io/name: airmail}
  ports:
    - {name: http, port: 8081, targetPort: internal}
---
# Allows ingress to a listener only from namespaces that are labelled for it, and from the feed saver.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: airmail
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: airmail}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: public}]
      from:
        - namespaceSelector:
            matchLabels: {airmail-public: allowed}
    - ports: [{port: internal}]
      from:
        - namespaceSelector:
            matchLabels: {airmail-internal: allowed}
        - podSelector:
            matchLabels: {app.kubernetes.io/name: airmail-feed}
