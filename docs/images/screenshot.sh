#!/bin/bash
# Makes the pictures of docs/window.md from real searches. Needs a build, xvfb, xdotool and imagemagick.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
program=${CULPRIT_GUI:-$here/../../build/bin/culprit-gui}

if [[ ${1:-} != --on-virtual-screen ]]; then
    exec xvfb-run --auto-servernum --server-args='-screen 0 1366x768x24' "$0" --on-virtual-screen
fi

home=$(mktemp -d)
export XDG_DATA_HOME=$home XDG_CONFIG_HOME=$home LC_ALL=C.UTF-8 QT_QPA_PLATFORM=xcb
mkdir "$home/culprit"
trap 'jobs -p | xargs -r kill; rm -r "$home"' EXIT

# Opens the window with a language, colours and arguments, and waits until its title matches.
open_window() {
    printf '[General]\nlanguage=%s\ncolours=%s\n' "$1" "$2" >"$home/culprit/culprit.conf"
    "$program" "${@:4}" &
    window=$(timeout 900 xdotool search --sync --onlyvisible --name "$3")
    # The mouse goes where nothing has a tool tip.
    xdotool windowfocus --sync "$window" mousemove 1300 5 sleep 2
}

close_window() {
    xdotool key ctrl+q
    wait
}

# Presses the keys after the picture's name, and leaves time to repaint.
shoot() {
    for keys in "${@:2}"; do
        xdotool key "$keys" sleep 1
    done
    sleep 2
    import -window "$window" -strip +dither -colors 255 "PNG8:$here/$1.png"
}

open_window en light 'Finished.*Culprit' --example wrong-code
close_window
open_window en light 'Finished.*Culprit' --example sequence
shoot window
shoot start alt+1
close_window
open_window en dark 'Finished.*Culprit' --example sequence
shoot runs ctrl+alt+7 Down
close_window
open_window zh_CN light '^Culprit$'
shoot teach alt+5
close_window
