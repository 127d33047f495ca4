#!/usr/bin/env bash
# Checks the given files, or all of them: clang-format and clang-tidy for C, shellcheck for
# scripts, mypy for Python.
set -euo pipefail
# shellcheck source=build-aux/common.sh
source "$(dirname "$0")/common.sh"

install_packages build lint

if (($# > 0)); then
  mapfile -t files < <(realpath --relative-to="$source_dir" -- "$@")
else
  mapfile -t files < <(git -C "$source_dir" ls-files --cached --others --exclude-standard)
fi
cd "$source_dir"

c_files=() c_sources=() scripts=() python_tools=() python_tests=()
for file in "${files[@]}"; do
  if [[ ! -f $file ]]; then
    (($# == 0)) && continue
    echo "No such file: $file" >&2
    exit 2
  fi
  case $file in
    *.c) c_files+=("$file") c_sources+=("$file") ;;
    *.h) c_files+=("$file") ;;
    *.sh | .ci/run) scripts+=("$file") ;;
    tests/*.py) python_tests+=("$file") ;;
    *.py) python_tools+=("$file") ;;
  esac
done

check_format() {
  clang-format --dry-run --Werror "$@"
}

check_tidy() {
  local generated

  # clang-tidy needs the compile commands and the generated headers, but no object files.
  configure >/dev/null || return
  ninja -C "$build_dir" build.ninja >/dev/null || return
  mapfile -t generated < <(ninja -C "$build_dir" -t targets all | sed -n 's/\.h: CUSTOM_COMMAND.*/.h/p')
  ((${#generated[@]} == 0)) || ninja -C "$build_dir" "${generated[@]}" >/dev/null || return

  # The count of hidden warnings from system headers is only noise.
  printf '%s\0' "$@" |
    xargs -0 -n 4 -P "$(nproc)" clang-tidy --quiet -p "$build_dir" \
      --extra-arg=-Wno-{error,unknown-warning-option,format-nonliteral} 2>&1 |
    sed -E '/^[0-9]* ?warnings? generated\.$/d'
}

check_scripts() {
  shellcheck --external-sources "$@"
}

check_python_tools() {
  mypy --strict --cache-dir="$build_dir/mypy" --no-error-summary "$@"
}

# Tests need no annotations, and PyGObject has none to offer.
check_python_tests() {
  mypy --check-untyped-defs --ignore-missing-imports --cache-dir="$build_dir/mypy-tests" \
    --no-error-summary "$@"
}

status=0
run() {
  (($# == 1)) || "$@" || status=1
}

run check_format "${c_files[@]}"
run check_tidy "${c_sources[@]}"
run check_scripts "${scripts[@]}"
run check_python_tools "${python_tools[@]}"
run check_python_tests "${python_tests[@]}"
exit $status
