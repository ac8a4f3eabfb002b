#!/bin/sh
# A folder of src includes only from itself and from earlier layers.
# shellcheck source=tests/project/common.sh
. "${srcdir:?}/tests/project/common.sh"

# Prints each #include line under the folder $1 that breaks the order.
breaches() (
    cd "$1"
    find . -name '*.[ch]' -exec awk '
    BEGIN {
        count = split("base rules board suggest,eval,formats prove,book search api lab,front cli",
                      layers, " ")
        for (i = 1; i <= count; i++)
            for (j = split(layers[i], names, ","); j > 0; j--) rank[names[j]] = i
    }
    function may_include(folder, header,    parts, other) {
        split(header, parts, "/")
        other = parts[1]
        if (!(folder in rank) || !(other in rank) || header ~ /\.\./) return 0
        if (other == folder) return 1
        if (folder == "front")
            return other == "base" || other == "formats" || header == "api/pentad.h"
        return rank[other] < rank[folder]
    }
    /^[ \t]*#[ \t]*include/ {
        split(FILENAME, path, "/")
        split($0, quoted, /["<>]/)
        split(quoted[2], named, "/")
        if (($0 ~ /"/ || named[1] in rank) && !may_include(path[2], quoted[2]))
            print FILENAME ":" FNR ": " $0
    }' {} +
)

# refuses FOLDER HEADER
refuses() {
    rm -rf "$scratch/src"
    mkdir -p "$scratch/src/$1"
    echo "#include $2" >"$scratch/src/$1/file.c"
    [ -n "$(breaches "$scratch/src")" ] || fail "$1 got away with including $2"
}

refuses rules '"board/board.h"'
refuses rules '<board/board.h>'
refuses suggest '"eval/eval.h"'
refuses front '"api/private.h"'
refuses front/brain '"rules/referee.h"'
refuses base '"base/../search/search.h"'
refuses unlisted '"base/error.h"'

found=$(breaches "$srcdir/src")
[ -z "$found" ] || fail "includes against the order of the layers:
$found"
