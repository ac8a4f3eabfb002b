#!/bin/sh
# Tests the build for Windows under Wine. Run it in the usual build folder, with its tests built.
srcdir=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/project/common.sh
. "$srcdir/tests/project/common.sh"
# shellcheck source=tests/project/examples.sh
. "$srcdir/tests/project/examples.sh"
built=$PWD
mingw=x86_64-w64-mingw32

export LC_ALL=C.UTF-8 WINEPREFIX="$built/ports/wine" WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
trap 'wineserver -k; rm -rf "$scratch"' EXIT
mkdir -p "$WINEPREFIX"
wineserver -p
wine wineboot </dev/null >/dev/null 2>&1 # its services would keep a test's pipes open

for file in pentad.exe pbrain-pentad.exe pentad.dll; do
    ! $mingw-objdump -p "windows/$file" | grep 'DLL Name' |
        grep -Eiv ' (kernel32|advapi32|ntdll|msvcrt)\.dll' || fail "$file needs another file"
done

for program in pentad pbrain-pentad; do
    printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$built/windows/$program.exe" >"$scratch/$program"
    chmod +x "$scratch/$program"
done
for test in protocol/command_test protocol/json_test gomocup/program_test; do
    PENTAD_PROGRAMS=$scratch "tests/$test"
done
"$srcdir/tests/ports/standalone.sh" "$scratch" "$built"
"$scratch/pentad" match 2>&1 | grep -q 'not in this build' || fail "pentad does not say what it lacks"

cd "$scratch"
cp "$built/windows/pentad.dll" .
for file in "$srcdir"/examples/*.c; do
    $mingw-gcc-posix "$file" -I"$built/windows" -L"$built/windows" -lpentad -o "$(basename "$file" .c).exe"
done
example() {
    name=$1
    shift
    wine "./$name.exe" "$@"
}
run_examples
