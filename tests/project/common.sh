# shellcheck shell=sh
# What the shell tests share. Make runs them in the build folder and sets `srcdir` and the tools.
set -eu

fail() {
    echo "FAIL: $*" >&2
    exit 1
}

skip() {
    echo "skipped: $*"
    exit 77
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
