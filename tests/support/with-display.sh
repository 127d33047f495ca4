#!/usr/bin/env bash
# Runs a command on a desktop of its own: a private X server, session bus, home and XDG folders.
# Where they cannot be had it skips the test: by exiting with 77, or after --tap as that protocol
# does. With CI set it fails instead.
#
# The bus starts only the accessibility bus, and services that the command puts in
# $XDG_DATA_HOME/dbus-1/services. GTK uses AT-SPI only when given GTK_A11Y=atspi.
set -euo pipefail

skip_status=77
if [[ $1 == --tap ]]; then
  skip_status=0
  shift
fi

give_up() {
  if [[ -n ${CI:-} ]]; then
    echo "No display for window tests: $1" >&2
    exit 1
  fi
  echo "1..0 # SKIP $1"
  exit $skip_status
}

for program in Xvfb dbus-daemon; do
  command -v $program >/dev/null || give_up "$program is not installed"
done

# Socket paths must be short, so this is not in the build folder.
root=$(mktemp -d -t rowan-desktop.XXXXXX)
servers=()
clean_up() {
  kill "${servers[@]}" 2>/dev/null || true
  wait
  rm -rf "$root"
}
trap clean_up EXIT

export HOME=$root/home
export XDG_CACHE_HOME=$HOME/.cache XDG_CONFIG_HOME=$HOME/.config
export XDG_DATA_HOME=$HOME/.local/share XDG_STATE_HOME=$HOME/.local/state
export XDG_RUNTIME_DIR=$root/run
export GDK_BACKEND=x11 GSK_RENDERER=${GSK_RENDERER:-cairo} GTK_A11Y=${GTK_A11Y:-test}
# This bus has no dconf.
export GSETTINGS_BACKEND=${GSETTINGS_BACKEND:-memory}
unset WAYLAND_DISPLAY XAUTHORITY AT_SPI_BUS_ADDRESS XDG_CURRENT_DESKTOP GTK_THEME GTK_MODULES

services=$XDG_DATA_HOME/dbus-1/services
mkdir -p "$XDG_CACHE_HOME" "$XDG_CONFIG_HOME" "$XDG_STATE_HOME" "$services"
mkdir -m 700 "$XDG_RUNTIME_DIR"
cp /usr/share/dbus-1/services/org.a11y.Bus.service "$services" 2>/dev/null || true

cat >"$root/bus.conf" <<END
<busconfig>
  <type>session</type>
  <listen>unix:path=$XDG_RUNTIME_DIR/bus</listen>
  <servicedir>$services</servicedir>
  <policy context="default">
    <allow send_destination="*" eavesdrop="true"/>
    <allow eavesdrop="true"/>
    <allow own="*"/>
  </policy>
</busconfig>
END

# Starts a server that writes its address to descriptor 3 once it is ready, and sets $address.
start_server() {
  mkfifo "$root/ready"
  env -u G_DEBUG "$@" 3>"$root/ready" >>"$root/servers.log" 2>&1 </dev/null &
  servers+=($!)
  read -r -t 60 address <"$root/ready" || give_up "$1 did not start: $(tail -n 1 "$root/servers.log")"
  rm "$root/ready"
}

start_server Xvfb -displayfd 3 -screen 0 "${ROWAN_TEST_SCREEN:-1920x1200}x24" -nolisten tcp -noreset
export DISPLAY=:$address
start_server dbus-daemon --nofork --config-file="$root/bus.conf" --print-address=3
export DBUS_SESSION_BUS_ADDRESS=$address

"$@"
