# What the five services have in common.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9100"
    spec:
      # The variables for a Service would collide with settings.
      enableServiceLinks: false
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: service
          envFrom:
            - configMapRef: { name: settings }
            - secretRef: { name: s3, optional: true }
          env:
            - name: WASTESCOPE_NATS_TOKEN
              valueFrom: { secretKeyRef: { name: wastescope, key: NATS_TOKEN } }
          ports:
            - { name: monitor, containerPort: 9100 }
          startupProbe:
            httpGet: { path: /healthz, port: monitor }
            periodSeconds: 5
            failureThreshold: 120
          # Long enough to sit out a restart of NATS, which a service survives.
          livenessProbe:
            httpGet: { path: /healthz, port: monitor }
            periodSeconds: 30
            timeoutSeconds: 10
            failureThreshold: 10
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
