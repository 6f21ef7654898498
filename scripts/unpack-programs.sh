#!/usr/bin/env bash
# Without root: downloads Debian packages, with what they need that this system lacks, and unpacks
# them into .venv/programs. Each program gets a launcher in .venv/bin.
set -euo pipefail
shopt -s nullglob
cd "$(dirname "$0")/.."
root=.venv/programs

downloads=$(mktemp -d)
trap 'rm -rf "$downloads"' EXIT
mkdir -p "$downloads"/{lists,archives}/partial "$root" .venv/bin
apt=(apt-get -qq -o Debug::NoLocking=1 -o "Dir::State::Lists=$downloads/lists" -o "Dir::Cache=$downloads")
"${apt[@]}" update || true # One dead source need not matter; if it does, the next line fails.
"${apt[@]}" install --yes --download-only --no-install-recommends "$@"
rm -f "$downloads"/archives/libc6_*.deb # It would not match the system's loader.
for package in "$downloads"/archives/*.deb; do dpkg-deb --extract "$package" "$root"; done

libraries=
for folder in "$root"{,/usr}/lib/*-linux-gnu*{,/pulseaudio}; do
  libraries+="${libraries:+:}\$root${folder#"$root"}"
done

for program in "$root"/usr/lib/postgresql/*/bin/* "$root"/usr/sbin/nats-server \
  "$root"/usr/lib/chromium/chromium-headless-shell "$root"/usr/bin/{prometheus,promtool}; do
  [ -x "$program" ] || continue
  launcher=.venv/bin/${program##*/}
  cat >"$launcher" <<END
#!/bin/sh
root=\${0%/*}/../programs
export LD_LIBRARY_PATH="$libraries"
[ -d /etc/fonts ] || export FONTCONFIG_PATH="\$root/etc/fonts" XDG_DATA_HOME="\$root/usr/share"
exec "\$root${program#"$root"}" "\$@"
END
  chmod +x "$launcher"
done
