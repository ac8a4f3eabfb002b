# shellcheck shell=sh
# Finds and installs missing Debian packages, for bootstrap and .ci/run. A tool counts as present
# if it works, however it was installed.

missing_packages=

say() {
    printf '%s: %s\n' "${0##*/}" "$*" >&2
}

die() {
    say "$@"
    exit 1
}

need_packages() {
    missing_packages="$missing_packages $*"
}

# need_command COMMAND PACKAGE...
need_command() {
    command -v "${1%% *}" >/dev/null && return
    shift
    need_packages "$@"
}

# need_library PKG-CONFIG-NAME PACKAGE
need_library() {
    pkg-config --exists "$1" 2>/dev/null || need_packages "$2"
}

apt_get() {
    set -- env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 "$@"
    [ "$(id -u)" -eq 0 ] || set -- sudo "$@"
    "$@" </dev/null >/dev/null
}

install_needed() {
    [ -n "$missing_packages" ] || return 0
    command -v apt-get >/dev/null ||
        die "please install your system's equivalents of these Debian packages:$missing_packages"
    say "installing$missing_packages"
    apt_get update || say "could not update the package lists; trying with the old ones"
    # shellcheck disable=SC2086 # one word for each package
    apt_get install -y --no-install-recommends $missing_packages ||
        die "could not install them; as root, run: apt-get install$missing_packages"
    missing_packages=
}
