apiVersion: v1
kind: ConfigMap
metadata:
  name: nats
data:
  nats.conf: |
    http_port: 8222
    jetstream {
      store_dir: /data
      sync_interval: always
    }
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: nats
spec:
  serviceName: nats
  selector:
    matchLabels: { app: nats }
  template:
    metadata:
      labels: { app: nats }
    spec:
      automountServiceAccountToken: false
      securityContext: { runAsUser: 10001, fsGroup: 10001 }
      containers:
        - name: nats
          image: nats:2.11-alpine
          args: [--config, /etc/wastescope/nats.conf, --auth, $(NATS_TOKEN)]
          env:
            - name: NATS_TOKEN
              valueFrom: { secretKeyRef: { name: wastescope, key: NATS_TOKEN } }
          readinessProbe:
            httpGet: { path: /healthz, port: 8222 }
          volumeMounts:
            - { name: config, mountPath: /etc/wastescope }
            - { name: data, mountPath: /data }
      volumes:
        - { name: config, configMap: { name: nats } }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 10Gi } } }
---
apiVersion: v1
kind: Service
metadata:
  name: nats
spec:
  selector: { app: nats }
  ports:
    - { name: client, port: 4222 }
    - { name: monitor, port: 8222 }
