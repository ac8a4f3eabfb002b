#!/bin/sh
# Prints each file that is named as the initialiser of an Asset.
set -eu
for file; do
    size=$(wc -c <"$file")
    echo "{\"${file##*/}\", $size, (const unsigned char[]){"
    od -An -v -tu1 "$file" | sed 's/ *\([0-9][0-9]*\)/\1,/g'
    echo '}},'
done
