#!/usr/bin/env bash
# Cross-builds rowan-cli for aarch64, and checks under qemu-user that `bench` searches the same
# nodes there as here. It needs root, and keeps all it makes in _build-aarch64.
set -euo pipefail
# shellcheck source=build-aux/common.sh
source "$(dirname "$0")/common.sh"

work=$source_dir/_build-aarch64
root=$work/root

# Debian's packages are only unpacked, so none of their programs has to run.
make_root() {
  mmdebstrap --variant=extract --architectures=arm64 \
    --include="$(packages_for build | grep -- '-dev$' | paste -sd,)" bookworm "$root"
}

describe_machine() {
  cat <<END
[binaries]
c = ['aarch64-linux-gnu-gcc', '--sysroot=$root']
ar = 'aarch64-linux-gnu-ar'
pkgconfig = 'pkgconf'
exe_wrapper = ['qemu-aarch64', '-L', '$root']

[properties]
sys_root = '$root'
pkg_config_libdir = ['$root/usr/lib/aarch64-linux-gnu/pkgconfig', '$root/usr/share/pkgconfig']

[host_machine]
system = 'linux'
cpu_family = 'aarch64'
cpu = 'aarch64'
endian = 'little'
END
}

# The name and the nodes of each search.
count_nodes() {
  "$@" bench | awk '{ print $1, $2 }'
}

install_packages build aarch64
mkdir -p "$work"
[[ -d $root ]] || make_root
describe_machine >"$work/cross.ini"

configure
ninja -C "$build_dir" src/cli/rowan-cli
here=$(count_nodes "$build_dir/src/cli/rowan-cli")

build_dir=$work/build
configure --cross-file="$work/cross.ini" --buildtype=release -Dwerror=true -Dtests=false
ninja -C "$build_dir" src/cli/rowan-cli
there=$(count_nodes qemu-aarch64 -L "$root" "$build_dir/src/cli/rowan-cli")

diff <(echo "$here") <(echo "$there")
echo "The same nodes on $(uname -m) and on aarch64:"
echo "$there"
