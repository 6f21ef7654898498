#!/bin/sh
# Prints the Python to build on: python3, unless that was compiled without optimisation, as pyenv's
# is by default, and the system has its own build of the same version, which is faster.
ask() { "$1" -c "$2" 2>/dev/null; }
version='import ensurepip, sys; print(sys.version_info[:2])'
optimised='import sysconfig; exit("--enable-optimizations" not in sysconfig.get_config_var("CONFIG_ARGS"))'

if ! ask python3 "$optimised" && own=$(ask python3 "$version") &&
    [ "$own" = "$(ask /usr/bin/python3 "$version")" ]; then
    echo /usr/bin/python3
else
    echo python3
fi
