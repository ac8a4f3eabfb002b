# shellcheck shell=sh
# `./bootstrap windows`: the programs and the library for Windows, in build/windows.

mingw=x86_64-w64-mingw32

need_windows_tools() {
    need_command $mingw-gcc-posix gcc-mingw-w64-x86-64-posix
}

# GCC does not align the stack for AVX on Windows, so the assembler takes the moves that need none.
build_windows() {
    need_windows_tools
    enter_port windows
    configure_standalone $mingw-gcc-posix $mingw-ar \
        '-Wa,-muse-unaligned-vector-move -D__USE_MINGW_ANSI_STDIO=1 -D_FILE_OFFSET_BITS=64' \
        --host=$mingw
    make_port pentad.exe pbrain-pentad.exe LDFLAGS="-all-static -s -Wl,--stack,$((8 << 20))"
    make_port pentad.dll LDFLAGS='-static -s'
    fresh_folder windows
    cp pentad.exe pbrain-pentad.exe pentad.dll libpentad.dll.a "${root:?}/src/pentad.h" "${out:?}"
    print_licences mingw-w64-common >"$out/licences.txt"
    say "the programs and the library are in $out"
}
