#!/usr/bin/env bash
# Builds, installs and plays the Flatpak without Flathub. A runtime made of Debian 12's packages
# stands in for GNOME's; everything else comes from the real manifest. It needs root, and keeps
# all it makes in _build-flatpak.
set -euo pipefail
# shellcheck source=build-aux/common.sh
source "$(dirname "$0")/common.sh"

app_id=io.github.rowan_game.Rowan
stand_in=org.example.StandIn
work=$source_dir/_build-flatpak
export FLATPAK_USER_DIR=$work/installation

make_runtime() {
  local kind arch

  arch=$(flatpak --default-arch)
  rm -rf "$work/runtime" "$work/repo" "$FLATPAK_USER_DIR"
  mkdir -p "$work/runtime/files"

  mmdebstrap --variant=essential --include="$(packages_for build run | paste -sd,)" \
    bookworm "$work/root"
  mv "$work/root/usr" "$work/runtime/usr"
  mv "$work/root/etc" "$work/runtime/usr/etc"
  rm -rf "$work/root"

  ostree init --mode=bare-user-only --repo="$work/repo"
  for kind in Sdk Platform; do
    printf '[Runtime]\nname=%s\nruntime=%s\nsdk=%s\n' "$stand_in.$kind" \
      "$stand_in.Platform/$arch/1" "$stand_in.Sdk/$arch/1" >"$work/runtime/metadata"
    flatpak build-export --runtime --disable-fsync "$work/repo" "$work/runtime" 1
  done

  flatpak --user remote-add --no-gpg-verify stand-in "$work/repo"
  ostree config --repo="$FLATPAK_USER_DIR/repo" set core.fsync false
  flatpak --user install --noninteractive stand-in "$stand_in.Sdk" "$stand_in.Platform"
  rm -rf "$work/runtime" "$work/repo"
  flatpak --user remote-modify --disable stand-in
}

# Debian's flatpak-builder would compose AppStream data with a tool that the runtime lacks.
derive_manifest() {
  python3 - "$source_dir/$app_id.json" "$stand_in" <<'END'
import json, os, sys

path, stand_in = sys.argv[1:]
manifest = json.load(open(path))
manifest.update({"runtime": stand_in + ".Platform", "sdk": stand_in + ".Sdk",
                 "runtime-version": "1", "appstream-compose": False})
for source in manifest["modules"][-1]["sources"]:
    source["path"] = os.path.join(os.path.dirname(path), source["path"])
json.dump(manifest, sys.stdout, indent=2)
END
}

if ((EUID != 0)); then
  echo "Making the stand-in runtime needs root." >&2
  exit 1
fi

install_packages test flatpak
mkdir -p "$work"
flatpak --user info "$stand_in.Platform" &>/dev/null || make_runtime

derive_manifest >"$work/$app_id.json"
flatpak-builder --user --install --force-clean --disable-download --disable-rofiles-fuse \
  --delete-build-dirs --state-dir="$work/state" "$work/app" "$work/$app_id.json"

# Flatpak finds the document portal only under /run/user, so the check gets a /run/user of its own.
mkdir -p /run/user
CI=true unshare --mount sh -c 'mount -t tmpfs tmpfs /run/user && exec "$@"' sh \
  "$source_dir/tests/support/with-display.sh" \
  /usr/bin/python3 -B "$source_dir/tests/desktop/check_flatpak.py" --verbose
