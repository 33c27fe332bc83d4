apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: prefect
spec:
  serviceName: prefect
  selector:
    matchLabels: { app: prefect }
  template:
    metadata:
      labels: { app: prefect }
    spec:
      enableServiceLinks: false
      automountServiceAccountToken: false
      securityContext: { runAsUser: 10001, fsGroup: 10001 }
      containers:
        - name: prefect
          image: prefecthq/prefect:3.10.0-python3.14
          args: [prefect, server, start, --host, 0.0.0.0]
          env:
            - name: PREFECT_PASSWORD
              valueFrom: { secretKeyRef: { name: wastescope, key: PREFECT_PASSWORD } }
            - { name: PREFECT_SERVER_API_AUTH_STRING, value: "admin:$(PREFECT_PASSWORD)" }
            - { name: PREFECT_HOME, value: /data }
            - { name: PREFECT_SERVER_UI_STATIC_DIRECTORY, value: /data/ui }
            - { name: PREFECT_SERVER_UI_API_URL, value: /api }
            - { name: PREFECT_SERVER_CORS_ALLOWED_ORIGINS, value: "http://127.0.0.1:4200" }
            - { name: PREFECT_SERVER_ANALYTICS_ENABLED, value: "false" }
          readinessProbe:
            httpGet: { path: /api/health, port: 4200 }
          volumeMounts:
            - { name: data, mountPath: /data }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 10Gi } } }
---
apiVersion: v1
kind: Service
metadata:
  name: prefect
spec:
  selector: { app: prefect }
  ports:
    - { port: 4200 }
