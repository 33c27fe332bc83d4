# Nothing outside the namespace gets in, but to the STAC API, the metrics and KEDA's view of the queues.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: wastescope
spec:
  podSelector: {}
  policyTypes: [Ingress]
  ingress:
    - from: [{ podSelector: {} }]
    - ports: [{ port: 8080 }, { port: 9100 }]
    - from: [{ namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: keda } } }]
      ports: [{ port: 8222 }]
