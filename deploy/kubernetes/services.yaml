apiVersion: apps/v1
kind: Deployment
metadata:
  name: ingest
  labels: { app.kubernetes.io/part-of: wastescope }
spec:
  replicas: 1
  selector:
    matchLabels: { app: ingest }
  template:
    metadata:
      labels: { app: ingest }
    spec:
      containers:
        - name: service
          image: wastescope
          args: [service, ingest]
          resources: { requests: { cpu: 500m, memory: 1Gi } }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: segment
  labels: { app.kubernetes.io/part-of: wastescope }
spec:
  # KEDA sets the replicas.
  selector:
    matchLabels: { app: segment }
  template:
    metadata:
      labels: { app: segment }
    spec:
      tolerations:
        - { key: nvidia.com/gpu, operator: Exists, effect: NoSchedule }
      containers:
        - name: service
          image: wastescope
          args: [service, segment]
          resources: { requests: { cpu: "4", memory: 6Gi }, limits: { cpu: "4", nvidia.com/gpu: 1 } }
          env:
            - { name: WASTESCOPE_DEVICE, value: cuda }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: estimate
  labels: { app.kubernetes.io/part-of: wastescope }
spec:
  replicas: 1
  selector:
    matchLabels: { app: estimate }
  template:
    metadata:
      labels: { app: estimate }
    spec:
      containers:
        - name: service
          image: wastescope
          args: [service, estimate]
          resources: { requests: { cpu: "1", memory: 4Gi } }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: catalog
  labels: { app.kubernetes.io/part-of: wastescope }
spec:
  replicas: 2
  selector:
    matchLabels: { app: catalog }
  template:
    metadata:
      labels: { app: catalog }
    spec:
      containers:
        - name: service
          image: wastescope
          args: [service, catalog]
          resources: { requests: { cpu: 500m, memory: 1Gi } }
          env:
            - name: WASTESCOPE_DATABASE_URL
              valueFrom: { secretKeyRef: { name: wastescope, key: DATABASE_URL } }
            - name: WASTESCOPE_CATALOG_TOKEN
              valueFrom: { secretKeyRef: { name: wastescope, key: CATALOG_TOKEN, optional: true } }
          ports:
            - { name: api, containerPort: 8080 }
          readinessProbe:
            httpGet: { path: /_mgmt/health, port: api }
---
apiVersion: v1
kind: Service
metadata:
  name: catalog
spec:
  selector: { app: catalog }
  ports:
    - { port: 8080, targetPort: api }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: flows
  labels: { app.kubernetes.io/part-of: wastescope }
spec:
  replicas: 1
  selector:
    matchLabels: { app: flows }
  template:
    metadata:
      labels: { app: flows }
    spec:
      containers:
        - name: service
          image: wastescope
          args: [service, flows]
          resources: { requests: { cpu: 500m, memory: 2Gi } }
          env:
            - { name: PREFECT_API_URL, value: "http://prefect:4200/api" }
            - name: PREFECT_PASSWORD
              valueFrom: { secretKeyRef: { name: wastescope, key: PREFECT_PASSWORD } }
            - { name: PREFECT_API_AUTH_STRING, value: "admin:$(PREFECT_PASSWORD)" }
