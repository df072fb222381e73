FROM denoland/deno:2.9.6

ENV DENO_DIR=/deno-dir FLIPSIDE_DB=/data/flipside.db HOST=0.0.0.0 PORT=8000
WORKDIR /app
COPY . .
RUN deno install --frozen && mkdir -p /data/backups && chown -R deno /data /deno-dir

USER deno
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["deno", "eval", "Deno.exit((await fetch(`http://127.0.0.1:${Deno.env.get('PORT')}/healthz`)).ok ? 0 : 1)"]
CMD ["deno", "run", "-A", "--v8-flags=--max-semi-space-size=8", "main.ts"]
