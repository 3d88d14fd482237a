#!/usr/bin/env bash
# Prints the source folders so that each includes only from earlier ones, and fails if there is no such order.
set -euo pipefail

cd "$(dirname "$0")/.."
folder='(core/\w+|ui|app|tests)'
grep -rE "^#include \"$folder/" core ui app tests --include='*.h' --include='*.cpp' |
    sed -E "s,^$folder/[^:]*:#include \"$folder/.*,\2 \1," | sort -u | tsort
