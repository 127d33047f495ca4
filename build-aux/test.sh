#!/usr/bin/env bash
# Builds Rowan and runs its tests. Arguments go to `meson test`.
set -euo pipefail
# shellcheck source=build-aux/common.sh
source "$(dirname "$0")/common.sh"

install_packages build test
configure
meson compile -C "$build_dir"
exec meson test -C "$build_dir" --print-errorlogs "$@"
