#!/bin/sh
# The examples build against the installed library, through pkg-config, and do what they say.
# shellcheck source=tests/project/common.sh
. "${srcdir:?}/tests/project/common.sh"

MAKEFLAGS='' $MAKE -s install-library DESTDIR="$scratch" >"$scratch/log" 2>&1 ||
    fail "cannot install: $(cat "$scratch/log")"
installed=$scratch${libdir:?}
flags() {
    PKG_CONFIG_SYSROOT_DIR=$scratch PKG_CONFIG_LIBDIR=$installed/pkgconfig PKG_CONFIG_PATH='' \
        PKG_CONFIG_ALLOW_SYSTEM_CFLAGS=1 PKG_CONFIG_ALLOW_SYSTEM_LIBS=1 $PKG_CONFIG "$@" pentad
}

[ "$(flags --modversion)" = "$VERSION" ] || fail "pentad.pc has the wrong version"

# builds_and_wins SHARED-LIBRARIES-WANTED COMPILER-COMMAND...
builds_and_wins() {
    wanted=$1
    shift
    "$@" -Wall -Wextra -pedantic -Werror -o "$scratch/program"
    [ "$($OBJDUMP -p "$scratch/program" | grep -c 'NEEDED.*libpentad')" -eq "$wanted" ] ||
        fail "linked with the wrong kind of library: $*"
    reply=$(LD_LIBRARY_PATH=$installed "$scratch/program" K10 A1 L10 T1 M10 A19)
    case $reply in
    [JN]"10 wins within 3 plies") ;;
    *) fail "'$reply' from: $*" ;;
    esac
}

# shellcheck source=tests/project/examples.sh
. "$srcdir/tests/project/examples.sh"
example() {
    name=$1
    shift
    LD_LIBRARY_PATH=$installed "./$name" "$@"
}
for file in "$srcdir"/examples/*.c; do
    # shellcheck disable=SC2046,SC2086 # the tools and flags are lists of words
    $CC $CFLAGS -std=c99 -Wall -Wextra -pedantic -Werror "$file" $(flags --cflags --libs --static) \
        -o "$scratch/$(basename "$file" .c)"
done
(cd "$scratch" && run_examples)

example=$srcdir/examples/best_move.c
# shellcheck disable=SC2046,SC2086 # the tools and flags are lists of words
{
    if [ -f "$installed/libpentad.so" ]; then
        builds_and_wins 1 $CC $CFLAGS -std=c99 "$example" $(flags --cflags --libs)
    fi
    if [ -f "$installed/libpentad.a" ]; then
        rm -f "$installed"/libpentad.so*
        builds_and_wins 0 $CC $CFLAGS -std=c11 "$example" $(flags --cflags --libs --static)
    fi
    # The C++ compiler may be of another family than $CC, with other sanitizer runtimes.
    case $CFLAGS in
    *-fsanitize*) ;;
    *)
        command -v c++ >/dev/null || skip "no C++ compiler; the checks in C passed"
        builds_and_wins "$(find "$installed" -name libpentad.so | wc -l)" \
            c++ -x c++ -std=c++11 "$example" $(flags --cflags --libs --static)
        ;;
    esac
}
