#!/bin/sh
# Uses the programs in the folder $1, which were built without the optional libraries and with
# the board checks.
srcdir=$(dirname "$0")/..
# shellcheck source=tests/project/common.sh
. "$srcdir/tests/project/common.sh"
cd "$1"

[ ! -e pentad-commands ] || fail "configure found the libraries that were hidden from it"
[ -f .libs/libpentad.so ] || fail "there is no library"
for file in board stones; do
    nm -u src/board/.libs/*-$file.o | grep -q board_is_consistent ||
        fail "$file.c does not check the board"
done

./pentad --help 2>/dev/null | grep -q '^Usage: pentad' || fail "pentad has no help"
./pentad rules 2>&1 | grep -q 'built only with Jansson' || fail "pentad does not say what it lacks"

# Both sides have pairs to capture and lines to extend, and in Renju h8 is a foul.
for rules in standard keryo poof boat o-pente gomoku renju caro; do
    printf 'rules:%s\nboardsize:15\nf8 e8 g8 e7 h7 g7 h6 f6\n' $rules |
        ./pentad --opening free --nodes 3000 >"$scratch/reply" || fail "the search of $rules failed"
    grep -qx '[0-9]*,[0-9]*' "$scratch/reply" || fail "no move in $rules"
done

reply=$(printf 'START 15\nBOARD\n0,0,1\n1,0,1\n2,0,1\n3,0,1\n9,9,2\n9,7,2\n7,9,2\n5,5,2\nDONE\n' |
    ./pbrain-pentad --nodes 1000 | tr -d '\r' | tail -n 1)
[ "$reply" = 4,0 ] || fail "pbrain-pentad played '$reply', and not the five"
