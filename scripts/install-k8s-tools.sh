#!/bin/sh
# Installs what `make check-k8s` runs into the given folder.
set -eu

if ! command -v micromamba >/dev/null; then
    echo "make check-k8s needs micromamba on the PATH, to install its tools from conda-forge." >&2
    exit 1
fi
micromamba create --quiet --yes --prefix "$1" --override-channels --channel conda-forge \
    kubernetes-server=1.34 kubernetes-client=1.34 etcd kustomize docker-compose
