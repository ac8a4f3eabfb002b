# shellcheck shell=sh
# Runs the examples that have been built in the current folder, each through the command `example`.

# prints PATTERN EXAMPLE ARGS...
prints() {
    pattern=$1
    shift
    example "$@" >output || fail "the example $1 failed"
    tr -d '\r' <output | grep -q "$pattern" || fail "no '$pattern' from $1: $(cat output)"
}

run_examples() {
    echo 'K10 A1 L10 T1 M10 A19 N10 T19' >four.txt
    echo 'K10 A1 L10 T1 M10 A19 C3 N10' >missed.txt
    echo 'K10 A1 L10 T1 M10 A19' >three.txt
    prints '^[JN]10 wins within 3 plies$' best_move K10 A1 L10 T1 M10 A19
    prints ';B\[jj\];W\[as\]' convert three.txt sgf
    prints '^O10$' copy four.txt
    prints '^7\. C3: missed-win; better was [JN]10$' review missed.txt
    prints '^the opener adds 3 stones$' swap
    prints '^claim 1 wins' solve three.txt
    mv output win.proof
    prints '^player 1 wins within [0-9]* plies$' verify <win.proof
}
