#!/usr/bin/env bash
# Fails if folders include each other in a cycle. The linker sees calls, but not what a header alone does.
set -euo pipefail

cd "$(dirname "$0")/.."
folder='(core/\w+|ui/\w+|app|tests|helper|interpreter|instrument|compat)'
grep -rE "^#include \"$folder/" app compat core helper instrument interpreter tests ui --include='*.h' --include='*.cpp' |
    sed -E "s,^$folder/[^:]*:#include \"$folder/.*,\2 \1," | sort -u | tsort
