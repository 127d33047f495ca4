# shellcheck shell=bash
# What the scripts beside this file share. It is sourced, not run.
#
# ROWAN_BUILD_DIR       the build folder, by default _build at the top of the checkout
# ROWAN_MESON_OPTIONS   options for the first `meson setup` of that folder

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=${ROWAN_BUILD_DIR:-$source_dir/_build}

# Prints the Debian packages that build-aux/packages.txt lists for the given purposes.
packages_for() {
  awk -v wanted=" $* " 'index(wanted, " " $1 " ") { for (i = 2; i <= NF; i++) print $i }' \
    "$source_dir/build-aux/packages.txt" | sort -u
}

# Installs those packages for the given purposes that are missing.
install_packages() {
  local package missing=() as_root=()

  # Elsewhere than on Debian and its kin, meson says what is missing.
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0

  for package in $(packages_for "$@"); do
    [[ $(dpkg-query -W -f='${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing the missing Debian packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. Install them as root with apt-get, then try again." >&2
      return 1
    fi
    as_root=(sudo)
  fi

  # One unreachable third-party source fails the update, but need not stop the installation.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Sets up $build_dir with the given options, unless that has been done.
configure() {
  local options

  [[ ! -f $build_dir/build.ninja ]] || return 0
  read -ra options <<<"${ROWAN_MESON_OPTIONS:-}"
  meson setup "$@" "${options[@]}" "$build_dir" "$source_dir" >&2
}
