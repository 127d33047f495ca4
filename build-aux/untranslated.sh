#!/usr/bin/env bash
# Shows what the given translations, or all of them, lack: `build-aux/untranslated.sh de`.
# It remakes po/rowan.pot and changes no translation.
set -euo pipefail
# shellcheck source=build-aux/common.sh
source "$(dirname "$0")/common.sh"

install_packages build
configure
meson compile -C "$build_dir" rowan-pot >/dev/null

cd "$source_dir/po"
mapfile -t languages < <(grep -v '^#' LINGUAS)
for language in "${@:-${languages[@]}}"; do
  merged=$(msgmerge --quiet --no-fuzzy-matching "$language.po" rowan.pot | msgattrib --no-obsolete)

  # The header is the first paragraph of each list.
  msgattrib --untranslated <<<"$merged" | sed '1,/^$/d'
  msgattrib --only-fuzzy <<<"$merged" | sed '1,/^$/d'
  echo "$language: $(msgfmt --statistics --output-file=/dev/null - <<<"$merged" 2>&1)"
done
