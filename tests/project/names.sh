#!/bin/sh
# A name means one thing: no type is defined twice in src, and no constant in two headers.
# shellcheck source=tests/project/common.sh
. "${srcdir:?}/tests/project/common.sh"

# Prints "NAME FILE" for each name that the files define by `typedef`.
types() {
    awk '
    /^typedef / { statement = ""; is_open = 1 }
    is_open { statement = statement " " $0 }
    is_open && /^(typedef [^{]*|typedef .*}[^{]*|}.*| +[^{]*\));( *\/\*.*)?$/ &&
        (statement !~ /{/ || $0 ~ /^(}|typedef)/) {
        gsub(/\/\*([^*]|\*[^\/])*\*\/| *__attribute__\(\([a-z_]*(\([^)]*\))?\)\)|{.*}/, "", statement)
        sub(/\(\*/, " ", statement)
        sub(/[()[;].*/, "", statement)
        print words[split(statement, words, /[ *]+/)], FILENAME
        is_open = 0
    }' "$@"
}

# Likewise for macros and for the members of enumerations.
constants() {
    awk '
    /^#define / { sub(/\(.*/, "", $2); print $2, FILENAME }
    /^(typedef )?enum .*{/ { text = ""; is_open = 1 }
    is_open { text = text " " $0 }
    is_open && /}/ {
        gsub(/\/\*([^*]|\*[^\/])*\*\//, "", text)
        gsub(/^[^{]*{|}.*|=[^,]*/, "", text)
        for (i = split(text, words, /[ ,]+/); i > 0; i--)
            if (words[i] ~ /^[A-Z][A-Z_0-9]*$/) print words[i], FILENAME
        is_open = 0
    }' "$@"
}

repeated() {
    sort -u | awk '$1 == name { print name ": " file " and " $2 } { name = $1; file = $2 }'
}

cd "$scratch"
printf 'typedef struct {\n    int (*f)(void);\n} Turn;\nenum { A = 1, LIMIT };\ntypedef int Call(int a,\n    int b);\n' >a.h
printf 'typedef enum { B } Turn; /* x */\n#define LIMIT 2\ntypedef void (*Call)(int a);\n' >b.h
[ "$(types a.h b.h | repeated | cut -d: -f1 | xargs)" = 'Call Turn' ] || fail "missed a type"
[ "$(constants a.h b.h | repeated | cut -d: -f1)" = LIMIT ] || fail "missed a constant"

cd "$OLDPWD" && cd "$srcdir/src"
# Each kernel defines its own Vector for the one body that they share.
# shellcheck disable=SC2046 # no name in src has a space
found=$(
    types $(find . -name '*.[ch]') | grep -v '^Vector ./eval/kernel_' | repeated
    constants $(find . -name '*.h') | repeated
)
[ -z "$found" ] || fail "names with two meanings:
$found"
