#!/bin/sh
# An older Node, such as Debian 12's, would fail deep inside the build with no word of why.
new_enough='const [major, minor] = process.versions.node.split(".").map(Number);
process.exit(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19) ? 0 : 1)'
command -v npm >/dev/null && node --eval "$new_enough" 2>/dev/null && exit
found=$(node --version 2>/dev/null) && command -v npm >/dev/null || found="none, or no npm"
echo "Building the web client needs npm and Node.js 20.19, or 22.12 or later. Found: $found." >&2
exit 1
