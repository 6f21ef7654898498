#!/usr/bin/env bash
# Installs those of the named programs (postgres, nats-server, chromium) that are missing,
# with the system's package manager.
set -euo pipefail
PATH="$PATH:/usr/sbin"

installed() {
  case "$1" in
    postgres) command -v initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' ||
      compgen -G '/opt/homebrew/opt/postgresql*/bin/initdb' ;;
    chromium) printenv WORDHALL_TEST_CHROMIUM || command -v chromium-headless-shell chromium chromium-browser ;;
    *) command -v "$1" ;;
  esac >/dev/null
}

missing=()
for program in "$@"; do installed "$program" || missing+=("$program"); done
[ ${#missing[@]} -gt 0 ] || exit 0

as_root=()
if [ "$(id -u)" != 0 ] && ! command -v brew >/dev/null; then
  command -v sudo >/dev/null || {
    echo "Missing: ${missing[*]}. Ask an administrator to install them, then try again." >&2
    exit 1
  }
  as_root=(sudo)
fi

echo "Installing ${missing[*]}"
if command -v apt-get >/dev/null; then
  "${as_root[@]}" apt-get update -qq
  # The shell has no browser interface to build for each window, so tests run much sooner in it.
  if apt-cache show chromium-headless-shell >/dev/null 2>&1; then
    missing=("${missing[@]/chromium/chromium-headless-shell}")
  fi
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]/postgres/postgresql}"
elif command -v dnf >/dev/null; then
  "${as_root[@]}" dnf install -y "${missing[@]/postgres/postgresql-server}"
elif command -v brew >/dev/null; then
  brew install "${missing[@]/postgres/postgresql@17}"
else
  echo "Missing: ${missing[*]}. Install them with your package manager, then try again." >&2
  exit 1
fi
