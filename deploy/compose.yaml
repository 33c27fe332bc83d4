# The whole system on one host. docs/deployment.md has the steps.
name: wastescope

x-settings: &settings
  WASTESCOPE_STORAGE: s3://wastescope
  WASTESCOPE_ROOTS: /data
  WASTESCOPE_NATS_URL: nats://nats:4222
  WASTESCOPE_NATS_TOKEN: ${NATS_TOKEN:?run deploy/make-secrets}
  AWS_ENDPOINT_URL: http://s3:8333
  AWS_ACCESS_KEY_ID: wastescope
  AWS_SECRET_ACCESS_KEY: ${S3_SECRET:?run deploy/make-secrets}

x-service: &service
  image: wastescope
  build: { context: .., dockerfile: deploy/Dockerfile }
  environment: *settings
  volumes: ["${DATA:?set DATA to the folder of your scenes and campaigns}:/data:ro"]
  depends_on:
    nats: { condition: service_healthy }
    s3: { condition: service_healthy }
  init: true
  restart: unless-stopped
  cap_drop: [ALL]

services:
  nats:
    image: nats:2.11-alpine
    command: [--config, /etc/nats/wastescope.conf, --auth, "${NATS_TOKEN:?run deploy/make-secrets}"]
    volumes: ["./nats.conf:/etc/nats/wastescope.conf:ro", "nats:/data"]
    healthcheck: { test: [CMD, wget, -qO-, "http://127.0.0.1:8222/healthz"], interval: 5s }
    restart: unless-stopped

  pgstac:
    image: ghcr.io/stac-utils/pgstac:v0.10.3
    environment:
      POSTGRES_USER: wastescope
      POSTGRES_DB: wastescope
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run deploy/make-secrets}
      PGDATA: /data/pgdata
    volumes: ["pgstac:/data"]
    shm_size: 1gb
    healthcheck: { test: [CMD, pg_isready, -h, 127.0.0.1, -U, wastescope], interval: 5s, start_period: 2m }
    restart: unless-stopped

  s3:
    image: chrislusf/seaweedfs:4.18
    # The master, volume and filer ports ask for no key, so they stay inside the container.
    command: [server, -s3, -dir=/data, -ip=127.0.0.1, -ip.bind=127.0.0.1, -s3.ip.bind=0.0.0.0,
              -s3.port.iceberg=0, -master.volumeSizeLimitMB=1024, -volume.max=0]
    environment:
      AWS_ACCESS_KEY_ID: wastescope
      AWS_SECRET_ACCESS_KEY: ${S3_SECRET:?run deploy/make-secrets}
    volumes: ["s3:/data"]
    healthcheck: { test: [CMD, wget, -qO-, "http://127.0.0.1:8333/healthz"], interval: 5s, start_period: 1m }
    restart: unless-stopped

  prefect:
    image: prefecthq/prefect:3.10.0-python3.14
    command: [prefect, server, start, --host, 0.0.0.0]
    environment:
      PREFECT_HOME: /data
      PREFECT_SERVER_API_AUTH_STRING: admin:${PREFECT_PASSWORD:?run deploy/make-secrets}
      PREFECT_SERVER_UI_API_URL: /api
      PREFECT_SERVER_CORS_ALLOWED_ORIGINS: http://127.0.0.1:4200
      PREFECT_SERVER_ANALYTICS_ENABLED: "false"
    volumes: ["prefect:/data"]
    ports: ["127.0.0.1:4200:4200"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:4200/api/health')"]
      interval: 5s
      start_period: 2m
    restart: unless-stopped

  ingest:
    <<: *service
    command: [service, ingest]

  segment:
    <<: *service
    command: [service, segment]

  segment-gpu:
    <<: *service
    command: [service, segment]
    profiles: [gpu]
    environment:
      <<: *settings
      WASTESCOPE_DEVICE: cuda
    deploy:
      resources:
        reservations:
          devices: [{ driver: nvidia, device_ids: ["${GPU:-0}"], capabilities: [gpu] }]

  estimate:
    <<: *service
    command: [service, estimate]

  catalog:
    <<: *service
    command: [service, catalog]
    environment:
      <<: *settings
      WASTESCOPE_DATABASE_URL: postgresql://wastescope:${POSTGRES_PASSWORD:?run deploy/make-secrets}@pgstac/wastescope
      WASTESCOPE_CATALOG_TOKEN: ${CATALOG_TOKEN:-}
    ports: ["127.0.0.1:8080:8080"]
    depends_on:
      nats: { condition: service_healthy }
      s3: { condition: service_healthy }
      pgstac: { condition: service_healthy }

  flows:
    <<: *service
    command: [service, flows]
    environment:
      <<: *settings
      WASTESCOPE_CATALOG_URL: http://catalog:8080
      WASTESCOPE_CATALOG_PUBLIC_URL: ${PUBLIC_URL:-http://127.0.0.1:8080}
      WASTESCOPE_YEARLY: ${YEARLY:-}
      PREFECT_API_URL: http://prefect:4200/api
      PREFECT_API_AUTH_STRING: admin:${PREFECT_PASSWORD:?run deploy/make-secrets}
    depends_on:
      nats: { condition: service_healthy }
      s3: { condition: service_healthy }
      prefect: { condition: service_healthy }

volumes:
  nats:
  pgstac:
  prefect:
  s3:
