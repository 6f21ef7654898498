# One image for every part. From the repository's root:
#   docker build --file infra/Dockerfile --tag wordhall:0.1.0 .

FROM node:22-bookworm-slim AS node

FROM python:3.12-slim-bookworm AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules /usr/local/lib/node_modules
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /sources

COPY requirements/run.txt requirements/
RUN pip install --requirement requirements/run.txt
COPY web/package.json web/package-lock.json web/.npmrc web/
RUN npm --prefix web ci

COPY . .
RUN python -m hatchling build --target wheel \
    && python -m venv --without-pip /opt/wordhall \
    && pip --python /opt/wordhall/bin/python install --constraint requirements/run.txt dist/*.whl

FROM python:3.12-slim-bookworm
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin wordhall \
    && install -d -o wordhall -g wordhall -m 700 /data
COPY --from=build /opt/wordhall /opt/wordhall
ENV PATH=/opt/wordhall/bin:$PATH WORDHALL_DATA_DIR=/data WORDHALL_CACHE_DIR=/tmp/kernels
USER 10001:10001
EXPOSE 8000
ENTRYPOINT ["wordhall"]
CMD ["serve", "--host", "0.0.0.0"]
