#!/usr/bin/env bash
# Does with the culprit on the PATH each thing that needs another file or package. check-install.sh runs it.
set -euo pipefail
cd "$(mktemp -d)"

# Runs a command, whose output must match the pattern.
expect() {
    local output
    echo "+ ${*:2}"
    output=$("${@:2}")
    if ! grep -qE -- "$1" <<<"$output"; then
        printf '%s\n' "$output" "This lacks $1." >&2
        exit 1
    fi
}

prefix=$(dirname "$(dirname "$(command -v culprit)")")
expect 'culprit localize' zcat "$prefix/share/man/man1/culprit.1.gz"
expect '^--oracle$' bash -c "source ${prefix@Q}/share/bash-completion/completions/culprit
    COMP_WORDS=(culprit localize --or) COMP_CWORD=2; _culprit; echo \"\${COMPREPLY[@]}\""

for example in crash wrong-code wrong-output; do
    expect '"status": *"localized"' culprit localize --example "$example" --json
done
expect 'wrong-code' culprit list

expect 'evaluations [1-9]' culprit hunt --sources csmith --oracles rdt --evaluations 2

# A healthy program that needs C++'s headers and library.
printf '%s\n' '#include <iostream>' 'int main() { std::cout << 42; }' >healthy.cpp
expect 'behaves the same' bash -c '! culprit localize healthy.cpp -- -O1 2>&1'

# A window that is still open when its time is up ends with status 124.
expect '^124$' bash -c 'QT_QPA_PLATFORM=offscreen timeout 10 culprit-gui --example; echo $?'
