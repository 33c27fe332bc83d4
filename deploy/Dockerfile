# One image for every service. From the repository's root:
#   docker build -f deploy/Dockerfile -t wastescope .
FROM python:3.14-slim-trixie AS build
RUN pip install --no-cache-dir uv==0.14.0
WORKDIR /source
COPY . .
ENV UV_PROJECT_ENVIRONMENT=/opt/wastescope UV_LINK_MODE=copy
RUN --mount=type=cache,target=/root/.cache/uv uv sync --locked --no-dev --no-editable

FROM python:3.14-slim-trixie
# rasterio's wheel needs libexpat. torch's wheels carry CUDA, so a GPU needs only the host's driver.
RUN apt-get update && apt-get install -y --no-install-recommends libexpat1 && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --create-home wastescope
COPY --from=build /opt/wastescope /opt/wastescope
ENV PATH=/opt/wastescope/bin:$PATH \
    WASTESCOPE_CATALOG_HOST=0.0.0.0 \
    WASTESCOPE_MONITOR_HOST=0.0.0.0 \
    WASTESCOPE_MONITOR_PORT=9100
USER 10001
WORKDIR /home/wastescope
HEALTHCHECK --start-period=2m CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:9100/healthz')"]
ENTRYPOINT ["wastescope"]
