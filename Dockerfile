FROM python:3.13-slim
COPY pyproject.toml setup.py constraints.txt README.md LICENSE NOTICE /source/
COPY scripts/build_backend.py /source/scripts/
COPY src /source/src
RUN DECKHANDS_PURE=1 pip install --no-cache-dir -c /source/constraints.txt /source
RUN mkdir /data && chown 10001 /data
USER 10001
VOLUME /data
ENV DECKHANDS_HOME=/data DECKHANDS_HOST=0.0.0.0 DECKHANDS_PORT=8000
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['DECKHANDS_PORT'])); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
CMD ["deckhands", "serve"]
