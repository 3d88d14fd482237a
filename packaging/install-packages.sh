#!/usr/bin/env bash
# Installs those Debian packages of the given lists that are missing.
set -euo pipefail

if ! command -v apt-get >/dev/null; then
    echo "This is not Debian, so install the equivalents of the packages in $* yourself."
    exit 0
fi

installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p')
mapfile -t missing < <(grep -h '^[a-z]' "$@" | grep -vxFf <(echo "$installed"))
((${#missing[@]} > 0)) || exit 0

as_root=()
if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
        echo "sudo is not installed. As root, run: apt-get update && apt-get install ${missing[*]}"
        exit 1
    fi
    as_root=(sudo)
fi
as_root+=(env DEBIAN_FRONTEND=noninteractive)

echo "Installing ${missing[*]}"
# apt refuses to go on until an interrupted installation has been finished.
if [[ -n $(ls -A /var/lib/dpkg/updates) ]]; then
    "${as_root[@]}" dpkg --configure --pending
fi
# One unreachable source fails the update even though Debian's own lists arrived.
"${as_root[@]}" apt-get update || echo "Some package lists were not updated; installing from the others."
"${as_root[@]}" apt-get -o DPkg::Lock::Timeout=300 install --yes --no-install-recommends "${missing[@]}"
