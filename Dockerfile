# This file has never been built. docs/hosting.md says how to use it.
FROM python:3.11-slim

COPY pyproject.toml constraints.txt README.md LICENSE NOTICE.md /source/
COPY bot /source/bot
COPY hornet_leader /source/hornet_leader
COPY images /source/images
COPY migrations /source/migrations
COPY rules /source/rules
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source \
    && useradd --system --uid 1000 hornet \
    && install --directory --owner hornet /data

USER hornet
WORKDIR /data
VOLUME /data
ENTRYPOINT ["hornet-leader"]
CMD ["run"]
