#!/usr/bin/env bash
# Builds one fuzzer with Clang and the sanitizers, and runs it until it has had SECONDS of processor
# time in all, 600 by default:
#
#   tests/fuzz/run.sh NAME [SECONDS]
#
# meson.build has the names. A run may be suspended, or stopped and started again: the corpus and
# the time so far are kept, and the time starts again only when the fuzzer has changed. They, the
# findings and the log lie in _build-fuzz, or in $ROWAN_FUZZ_DIR, which must hold a built fuzz-NAME.
set -euo pipefail

name=${1:?name a fuzzer}
wanted=${2:-600}
slice=120
tests=$(realpath "$(dirname "$0")/..")
work=${ROWAN_FUZZ_DIR:-$tests/../_build-fuzz}
fuzzer=$work/fuzz-$name

if [[ ! -v ROWAN_FUZZ_DIR ]]; then
  if [[ ! -f $work/build.ninja ]]; then
    CC=clang meson setup "$work" "$tests/.." -Doptimization=1 -Db_lundef=false \
      -Db_sanitize=address,undefined -Dc_args='-fsanitize=fuzzer-no-link -fno-sanitize-recover=all'
  fi
  ninja -C "$work" "tests/fuzz/fuzz-$name"
  fuzzer=$work/tests/fuzz/fuzz-$name
fi

mkdir -p "$work/corpus/$name" "$work/seconds"
tally=$work/seconds/$name-$(cksum <"$fuzzer" | cut -d' ' -f1)
spent=0
if [[ -f $tally ]]; then
  spent=$(<"$tally")
fi

# Each slice ends by the limit on processor time. libFuzzer's own limits go by the clock.
out_of_time=$((128 + $(kill -l XCPU)))
while ((spent < wanted)); do
  seconds=$((wanted - spent < slice ? wanted - spent : slice))
  status=0
  {
    (
      ulimit -S -c 0 -t "$seconds"
      G_DEBUG=fatal-warnings G_SLICE=always-malloc exec "$fuzzer" -timeout=0 \
        -report_slow_units=1000000 -max_len=2048 -close_fd_mask=3 -artifact_prefix="$work/$name-" \
        "$work/corpus/$name" "$tests/formats/samples" "$tests/learning/samples" "$tests/fuzz/sessions"
    ) || status=$?
  } >"$work/$name.out" 2>&1

  if ((status != out_of_time)); then
    finding=$(grep -o 'written to .*' "$work/$name.out" || echo "status $status")
    echo "$name: STOPPED after $spent s: $finding; see $name.out" | tee -a "$work/log"
    exit 1
  fi

  spent=$((spent + seconds))
  echo "$spent" >"$tally"
  echo "$name: $spent processor seconds, no findings" | tee -a "$work/log"
done
