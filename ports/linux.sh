# shellcheck shell=sh
# `./bootstrap linux`: static programs for any Linux on this kind of processor, in build/linux.

# A static glibc would still load its character sets from the system, so these are built on musl.
build_linux() {
    need_command musl-gcc musl-tools
    enter_port linux
    configure_standalone musl-gcc ar ''
    make_port pentad pbrain-pentad LDFLAGS='-all-static -s -Wl,--gc-sections'
    fresh_folder linux
    cp pentad pbrain-pentad "${out:?}"
    print_licences musl >"$out/licences.txt"
    say "the programs are in $out"
}
