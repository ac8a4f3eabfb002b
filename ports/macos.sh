# shellcheck shell=sh
# `./bootstrap macos`: the library and the brain for macOS, in build/macos. Zig compiles them, as it
# needs nothing from Apple. MACOS_PROCESSOR=x86_64 builds for Intel.

build_macos() {
    command -v zig >/dev/null || die "this needs Zig 0.15: micromamba install -c conda-forge zig"
    processor=${MACOS_PROCESSOR:-aarch64}
    enter_port macos
    configure_port --host="$processor-apple-darwin" --disable-lto CC="zig cc -target $processor-macos" \
        AR='zig ar' RANLIB='zig ranlib' LDFLAGS="-L${root:?}/ports/config" \
        ac_cv_header_archive_h=no
    make_port libpentad.la pbrain-pentad
    fresh_folder macos
    cp .libs/libpentad.dylib pbrain-pentad "$root/src/pentad.h" "${out:?}"
    say "the library and the brain are in $out"
}
