# One GPU worker for every 50 jobs in the segment queue, and none while it is empty.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: segment
spec:
  scaleTargetRef: { name: segment }
  minReplicaCount: 0
  maxReplicaCount: 8
  pollingInterval: 15
  cooldownPeriod: 300
  triggers:
    - type: nats-jetstream
      metadata:
        natsServerMonitoringEndpoint: nats.wastescope.svc.cluster.local:8222
        account: $G
        stream: WASTESCOPE_SEGMENT
        consumer: workers
        lagThreshold: "50"
