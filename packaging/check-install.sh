#!/usr/bin/env bash
# Proves the ways to install Culprit in bare Debian 12 roots, where nothing installed by hand can hide a missing step.
set -euo pipefail

checkout=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
readonly checkout release=bookworm

usage() {
    cat <<'END'
Usage: sudo packaging/check-install.sh FOLDER [STAGE ...]

  configure   clone the last commit into the first root, install its packages and configure it
  readme      clone it there, and do ./dev run and ./dev test as a user with sudo
  package     do ./dev package in that clone, and copy the .deb to FOLDER
  cmake       install that clone with cmake --install, delete it, and use the installed copy
  deb         install FOLDER's .deb alone in the second root, and use it as a user without sudo

The default is: readme package cmake deb. It needs debootstrap.
The roots stay in FOLDER with their caches; delete FOLDER to start cold.
END
}

# The mounts and the processes are in namespaces of their own, so they end with the command.
as_root() {
    # shellcheck disable=SC2016
    unshare --mount --pid --fork --kill-child sh -ec '
        mount -t proc proc "$0/proc"
        mount --rbind /dev "$0/dev"
        chroot "$0" "$@"' "$root" \
        env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive bash -euo pipefail -c "$1"
}

as_user() {
    as_root "runuser --login user --command ${1@Q} </dev/null"
}

debian_sources() {
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) main' \
        'Identifier: Packages' 'Origin: Debian' 'Component: main' | grep " $release" | sort -u
}

# Makes the root of this name current, and bootstraps it unless that has been done.
enter() {
    root=$folder/$1
    [[ ! -e $root/home/user ]] || return 0
    rm -rf --one-file-system "$root"
    unshare --mount debootstrap --variant=minbase --cache-dir="$folder/downloads" "$release" "$root" \
        "$(debian_sources | awk -v release="$release" '$3 == release { print $2; exit }')" >"$root.log"
    debian_sources >"$root/etc/apt/sources.list"
    apt-config dump --no-empty Acquire::Check-Date Acquire::Check-Valid-Until Acquire::http::Proxy \
        >"$root/etc/apt/apt.conf.d/mirror"
    as_root 'useradd --create-home --shell /bin/bash user'
}

clone() {
    enter checkout
    as_root 'apt-get update && apt-get install --yes --no-install-recommends sudo git
             echo "user ALL=(ALL) NOPASSWD: ALL" >/etc/sudoers.d/user
             rm -rf /home/user/culprit'
    git -C "$checkout" bundle create - HEAD >"$root/tmp/culprit.bundle"
    as_user 'git -c advice.detachedHead=false clone /tmp/culprit.bundle culprit'
}

use_installed_copy() {
    install -m 755 "$checkout/packaging/use-installed-copy.sh" "$root/tmp"
    as_user /tmp/use-installed-copy.sh
}

stage_configure() {
    clone
    as_user 'cd culprit && packaging/install-packages.sh packaging/{run,build}-packages.txt && cmake -B build -G Ninja'
}

stage_readme() {
    clone
    as_user 'cd culprit && ./dev run && ./dev test'
}

stage_package() {
    enter checkout
    as_user 'cd culprit && ./dev package'
    rm -f "$folder"/culprit_*.deb
    cp "$root"/home/user/culprit/build/culprit_*.deb "$folder"
}

stage_cmake() {
    enter checkout
    as_user 'cd culprit && ./dev build && sudo cmake --install build && cd && rm -rf culprit'
    use_installed_copy
}

stage_deb() {
    enter package
    cp "$folder"/culprit_*.deb "$root/tmp/culprit.deb"
    as_root 'apt-get update && apt-get install --yes --reinstall --no-install-recommends /tmp/culprit.deb'
    use_installed_copy
}

stages=("${@:2}")
((${#stages[@]} > 0)) || stages=(readme package cmake deb)
for stage in "${stages[@]}"; do
    if ((EUID != 0)) || [[ ${1--} == -* || $(type -t "stage_$stage") != function ]]; then
        usage >&2
        exit 2
    fi
done
umask 022
mkdir -p "$1/downloads"
folder=$(readlink -f "$1")
for stage in "${stages[@]}"; do
    echo "== $stage"
    "stage_$stage"
done
echo "These stages passed: ${stages[*]}"
