#!/bin/sh
# A Gomocup engine that misbehaves as its first argument says, once it is asked for a move.
# With a second one it starts a process of its own, and writes that one's id to the named file.
while read -r command _; do
  case $command in
    START) echo OK ;;
    BEGIN | TURN | DONE)
      if [ $# -gt 1 ]; then
        sleep 300 &
        echo $! >"$2.part" && mv "$2.part" "$2"
      fi
      case $1 in
        hang) sleep 300 ;;
        die) exit 3 ;;
        flood) yes MESSAGE thinking ;;
        ramble) tr '\0' x </dev/zero ;;
        refuse) printf 'ERROR \033[2Jno\n' ;;
        *) printf 'MESSAGE 1,1\r\n%s\r\n' "$1" ;;
      esac
      ;;
  esac
done
