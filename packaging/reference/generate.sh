#!/usr/bin/env bash
# Writes the man pages and the shell completions into the working folder, from what --help prints.
# Usage: generate.sh FOLDER_OF_THE_PROGRAMS DATE
set -euo pipefail

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
readonly here programs=$1 date=$2
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT

# In English, and away from the settings and the store of whoever builds.
ask() {
    env -i HOME="$home" XDG_RUNTIME_DIR="$home" LC_ALL=C.UTF-8 QT_QPA_PLATFORM=offscreen \
        "$programs/$1" "${@:2}" </dev/null
}

# Prints the records of help.awk for a command and for all those below it.
describe() {
    local records name
    if [[ $* == "culprit opt" ]]; then
        # Its --help is that of LLVM's opt, and would build the toolchain.
        records=$(printf '%s\n' "Usage: $* [--toolchain NAME] ARGS" "Runs the instrumented opt once, with opt's ARGS.")
    else
        records=$(ask "$@" --help)
    fi
    records=$(awk -v command="$*" -f "$here/help.awk" <<<"$records")
    echo "$records"
    while read -r name; do
        describe "$@" "$name"
    done < <(awk -F '\t' '$1 == "action" { print $3 }' <<<"$records")
}

# Copies a template with the converted records in place of its line @REFERENCE@.
fill() {
    local template=$1 converter=$2 records=$3
    awk -F '\t' -f "$here/$converter" <<<"$records" >"$home/reference"
    sed -e "s/@DATE@/$date/; s/@VERSION@/$version/" \
        -e "/^@DESCRIPTION@$/ { r $here/../description.txt" -e 'd }' \
        -e "/^@REFERENCE@$/ { r $home/reference" -e 'd }' "$here/$template"
}

version=$(ask culprit --version)
terminal=$(describe culprit)
window=$(describe culprit-gui)
fill culprit.1.in man.awk "$terminal" | gzip -9n >culprit.1.gz
fill culprit-gui.1.in man.awk "$window" | gzip -9n >culprit-gui.1.gz
fill culprit.bash.in words.awk "$terminal" >culprit.bash
fill culprit.zsh.in words.awk "$terminal" >_culprit
