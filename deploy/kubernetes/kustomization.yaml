# Edit the image and the settings, then follow docs/deployment.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: wastescope

resources:
  - nats.yaml
  - prefect.yaml
  - services.yaml
  - scaling.yaml
  - network.yaml

images:
  - name: wastescope
    newName: registry.example.org/wastescope
    newTag: 0.1.0

configMapGenerator:
  - name: settings
    literals:
      - WASTESCOPE_STORAGE=s3://your-bucket/wastescope
      - WASTESCOPE_ROOTS=s3://your-bucket/data
      - WASTESCOPE_YEARLY=
      - WASTESCOPE_NATS_URL=nats://nats:4222
      - WASTESCOPE_CATALOG_URL=http://catalog:8080
      - WASTESCOPE_CATALOG_PUBLIC_URL=
      # With no GPU worker running when a campaign starts, it would otherwise be planned for CPUs.
      - WASTESCOPE_PRECISION=float16

patches:
  - path: service-defaults.yaml
    target: { kind: Deployment, labelSelector: app.kubernetes.io/part-of=wastescope }
