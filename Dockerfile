# docker build -t crashbot .
# docker build -t crashbot:sentence-transformers --target sentence-transformers .
# If Hugging Face limits your address, set HF_TOKEN and add: --secret id=hf_token,env=HF_TOKEN

# The newest Python that crashbot runs on: look-ups parse packages' sources with it.
FROM python:3.14-slim-bookworm AS base
ENV PATH=/opt/venv/bin:$PATH HF_HOME=/opt/models PYTHONUNBUFFERED=1

FROM base AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY signatures signatures
RUN python -m venv /opt/venv && pip install --no-cache-dir --constraint constraints.txt .

FROM build AS build-onnx
RUN --mount=type=secret,id=hf_token HF_TOKEN_PATH=/run/secrets/hf_token \
  python -I -c "from bot.match.embedding import load_embedder; assert load_embedder()" && chmod -R a+rX /opt/models

FROM build AS build-torch
# Installed first and by itself, or the extra would bring the CUDA build: several GB.
ARG INSTALL_TORCH="uv pip install --no-cache --python /opt/venv --constraint constraints.txt --torch-backend cpu torch"
RUN pip install --no-cache-dir uv && $INSTALL_TORCH && pip uninstall --yes uv
RUN pip install --no-cache-dir --constraint constraints.txt ".[sentence-transformers]"
ARG MODEL=sentence-transformers/all-MiniLM-L6-v2
RUN --mount=type=secret,id=hf_token HF_TOKEN_PATH=/run/secrets/hf_token \
  python -I -c "from bot.match.embedding import load_embedder; assert load_embedder('$MODEL')" && chmod -R a+rX /opt/models

FROM base AS runtime
RUN useradd --uid 1000 --create-home crashbot && install -d -o crashbot -g crashbot /data
ENV CRASHBOT_DATABASE_URL=sqlite:////data/crashbot.db HF_HUB_OFFLINE=1
USER 1000
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s \
  CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["bot"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]

FROM runtime AS sentence-transformers
ARG MODEL=sentence-transformers/all-MiniLM-L6-v2
ENV CRASHBOT_MODEL=$MODEL
COPY --from=build-torch /opt /opt

# Last, so that it is the default.
FROM runtime AS onnx
COPY --from=build-onnx /opt /opt
