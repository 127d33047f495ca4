#!/usr/bin/env bash
# Runs a command, by default the tests, against conda-forge's current GTK and libadwaita:
#
#   build-aux/current.sh
#   build-aux/current.sh build-aux/run.sh
#
# micromamba installs them on first use in ROWAN_TOOLKIT, by default in the user's cache.
set -euo pipefail

source_dir=$(cd "$(dirname "$0")/.." && pwd)
toolkit=${ROWAN_TOOLKIT:-${XDG_CACHE_HOME:-$HOME/.cache}/rowan/toolkit}
schemas=$toolkit/share/glib-2.0/schemas

if [[ ! -f $toolkit/lib/pkgconfig/libadwaita-1.pc ]]; then
  if ! command -v micromamba >/dev/null; then
    echo "The current toolkit is installed with micromamba, which is not on the PATH." >&2
    exit 1
  fi
  echo "Installing conda-forge's GTK and libadwaita in $toolkit" >&2
  micromamba create --yes --quiet --prefix "$toolkit" --channel conda-forge \
    libadwaita gtk4 glib json-glib libsqlite adwaita-icon-theme zlib expat >&2
fi

# GTK's file dialogs abort without their schemas, and the package leaves them uncompiled.
if ! grep -qs org.gtk.gtk4.Settings.FileChooser "$schemas/gschemas.compiled"; then
  "$toolkit/bin/glib-compile-schemas" "$schemas"
fi

export PKG_CONFIG_LIBDIR=$toolkit/lib/pkgconfig:$toolkit/share/pkgconfig
export LDFLAGS="-Wl,-rpath,$toolkit/lib ${LDFLAGS:-}"
export XDG_DATA_DIRS=$toolkit/share:${XDG_DATA_DIRS:-/usr/local/share:/usr/share}
export ROWAN_BUILD_DIR=${ROWAN_BUILD_DIR:-$source_dir/_build-current}

exec "${@:-$source_dir/build-aux/test.sh}"
