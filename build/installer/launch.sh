#!/bin/sh
# Starts the program of the same name beside this script. Chromium's sandbox needs user namespaces, or a helper owned by
# root, which no zip or depot can deliver. Where they are forbidden, as on Ubuntu 24.04, Electron would abort.
script=$(readlink -f "$0")
unshare -Ur true 2>/dev/null || set -- --no-sandbox "$@"
exec "${script%.sh}" "$@"
