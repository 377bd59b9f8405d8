FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/wordgraft \
    && /opt/wordgraft/bin/pip install --no-cache-dir -c constraints.txt '.[pdf,docx]'

FROM python:3.11-slim-bookworm
COPY --from=build /opt/wordgraft /opt/wordgraft
RUN useradd --uid 10001 --create-home wordgraft && install -d -o wordgraft -m 700 /data
USER wordgraft
ENV PATH=/opt/wordgraft/bin:$PATH \
    WORDGRAFT_HOME=/data/project \
    WORDGRAFT_CACHE=/data/downloads
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
ENTRYPOINT ["wordgraft"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
