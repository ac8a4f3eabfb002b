# shellcheck shell=sh
# `./bootstrap release`: all that a release consists of, in build/release.

# pack FOLDER NAME: build/FOLDER with the manual, as the archive NAME.zip or NAME.tar.gz.
pack() (
    top=${2%.zip} && top=${top%.tar.gz}
    cd "${out:?}" || exit
    cp -R "${build:?}/$1" "$top"
    [ "$1" = web ] || cp -R "${root:?}/README" "$root/docs" "$root/examples" "$top"
    case $2 in
    *.zip) zip -qr "$2" "$top" ;;
    *) tar -czf "$2" --owner=0 --group=0 "$top" ;;
    esac
    rm -r "$top"
)

build_release() {
    for port in web windows linux; do
        "$root/bootstrap" $port
    done
    need_command zip zip
    enter_build true
    quietly make dist
    name=pentad-$(sed -n 's/^VERSION = //p' Makefile)
    fresh_folder release
    mv "$name.tar.gz" "$out"
    pack web "$name-web.zip"
    pack windows "$name-windows-x86_64.zip"
    pack linux "$name-linux-$(uname -m).tar.gz"
    (cd "$out" && sha256sum -- "$name"* >SHA256SUMS)
    say "the release is in $out"
}
