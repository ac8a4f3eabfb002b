#!/bin/sh
# Prints each file of the folder that a browser may ask for, as the initialiser of an Asset.
set -eu
export LC_ALL=C
cd "$1"
for file in *.html *.js *.svg */*.css */*.js; do
    size=$(wc -c <"$file")
    echo "{\"$file\", $size, (const unsigned char[]){"
    od -An -v -tu1 "$file" | sed 's/ *\([0-9][0-9]*\)/\1,/g'
    echo '}},'
done
