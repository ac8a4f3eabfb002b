#!/bin/sh
# libpentad exports what pentad.h declares, keeps no state of its own, and never prints or exits.
# shellcheck source=tests/project/common.sh
. "${srcdir:?}/tests/project/common.sh"

case $CFLAGS in
*-fsanitize* | *--coverage* | *-fprofile*) skip "instrumented code has symbols and state of its own" ;;
esac

sed -n 's/^PENTAD_API .*[ *]\(pentad_[a-z_]*\)(.*/\1/p' "$srcdir/src/pentad.h" |
    sort >"$scratch/declared"
grep -qx pentad_game_new "$scratch/declared" || fail "cannot read the functions of pentad.h"

exports_match_header() {
    $NM --defined-only "$@" | awk 'NF == 3 { print $3 }' | sort | diff "$scratch/declared" - ||
        fail "the exports of $2 (>) differ from pentad.h (<)"
}

[ ! -f libpentad.a ] || exports_match_header -g libpentad.a
if [ -f .libs/libpentad.so ]; then
    exports_match_header -D .libs/libpentad.so
    $OBJDUMP -p .libs/libpentad.so >"$scratch/headers"
    ! grep NEEDED "$scratch/headers" | grep -Ev ' (lib(c|m|pthread)\.|ld-)' ||
        fail "the library needs more than libc, libm and pthreads"
fi

# Constant tables that hold pointers lie in .data.rel.ro, which is read-only once loaded.
$OBJDUMP -t library.o >"$scratch/symbols"
! grep -E '[[:space:]](\.t?data|\.t?bss|\*COM\*)' "$scratch/symbols" |
    grep -Ev '\.data\.rel\.ro| d  \.' || fail "the library has mutable globals"

$NM -u library.o >"$scratch/imports"
! grep -E ' _*(std(out|err)|v?[fd]?printf(_chk)?|f?puts|putchar|perror|write|[eE]xit|abort|s?rand)$' \
    "$scratch/imports" || fail "the library prints, exits or uses global state of libc"
