#!/bin/bash
# Makes window.png from a real search of the first example. Needs a build, xvfb, xdotool and imagemagick.
set -euo pipefail
here=$(dirname "$(realpath "$0")")

if [[ ${1:-} != --on-virtual-screen ]]; then
    exec xvfb-run --auto-servernum --server-args='-screen 0 1366x768x24' "$0" --on-virtual-screen
fi

XDG_DATA_HOME=$(mktemp -d)
export XDG_DATA_HOME
LC_ALL=C.UTF-8 LANGUAGE=en QT_QPA_PLATFORM=xcb "$here/../../build/bin/culprit-gui" --example &
trap 'kill $!; rm -r "$XDG_DATA_HOME"' EXIT
window=$(timeout 900 xdotool search --sync --name 'Finished.*Culprit')
# Away from anything with a tool tip, then time for the last repaint.
xdotool mousemove 1300 5 sleep 1
import -window "$window" -strip "$here/window.png"
