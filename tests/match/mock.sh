#!/bin/sh
# mock.sh MODE: a stand-in engine. It notes its processes in `pids` and its input in `heard`.
echo $$ >>pids

# A brain's quirks: what it writes around a move and to ABOUT, and the lines that it drops after one.
before='' after='' about='name="Mock"' deafness=0 deaf_for=0

leave_descendants() {
    sleep 600 &
    echo $! >>pids
}

# Prints the first point of a 9x9 board that is not among $taken.
first_free() {
    for y in 0 1 2 3 4 5 6 7 8; do
        for x in 0 1 2 3 4 5 6 7 8; do
            case "$taken" in *" $x,$y"*) continue ;; esac
            point=$x,$y
            return
        done
    done
}

keyvalue() {
    taken=
    while IFS= read -r line; do
        echo "$line" >>heard
        case $line in \(*)
            x=${line#(} y=${line%)}
            taken="$taken ${x%,*},${y#* }"
            ;;
        esac
    done
    first_free
}

brain_move() {
    first_free
    taken="$taken $point"
    printf 'MESSAGE thinking\r\n\r\nDEBUG 1,1\r\n%b%s\r\n%b' "$before" "$1$point" "$after"
    deaf_for=$deafness
}

# brain REPLY-TO-NO-STONES REPLY-TO-THREE REPLY-TO-FIVE [PREFIX-OF-MOVES]
brain() {
    echo "Mock 1.0"
    while IFS= read -r line; do
        echo "$line" >>heard
        if [ "$deaf_for" -gt 0 ]; then
            deaf_for=$((deaf_for - 1))
            continue
        fi
        case $line in
        START*) echo OK ;;
        ABOUT) echo "$about" ;;
        END) exit ;;
        PLAY*) echo "${line#PLAY }" ;;
        BOARD | SWAP2BOARD) taken='' stones=0 command=$line ;;
        [0-9]*) taken="$taken $line" stones=$((stones + 1)) ;;
        TURN* | BEGIN)
            taken="$taken ${line#TURN }"
            brain_move "${4-}"
            ;;
        DONE)
            case $command$stones in
            SWAP2BOARD0) echo "$1" ;;
            SWAP2BOARD3) echo "$2" ;;
            SWAP2BOARD5) echo "$3" ;;
            *) brain_move "${4-}" ;;
            esac
            ;;
        esac
    done
}

case $1 in
plays) keyvalue && echo "$point" ;;
omits-newline) keyvalue && printf %s "$point" ;;
lingers) keyvalue && echo "$point" && exec sleep 600 ;;
forks) leave_descendants && keyvalue && echo "$point" ;;
escapes)
    # shellcheck disable=SC2016 # the inner shell's own number
    setsid sh -c 'echo $$ >>pids; echo gone; exec sleep 600' >escaped &
    until [ -s escaped ]; do sleep 0.01; done
    keyvalue && echo "$point"
    ;;
works)
    keyvalue
    sh -c 'ulimit -t 1; while :; do :; done'
    echo "$point"
    ;;
brain) shift && brain "$@" ;;
chatters)
    before='MESSAGE depth \n-12 ev 3,4\nMESSAGE depth \r-9\n(8, 8)\n7,7 6,6\nERROR \033[2J\nUNKNOWN\n'
    after='pondering\n8,8\n'
    brain
    ;;
drops-lines) deafness=$2 && brain ;;
answers-about) about=$2 && brain ;;
complains) before='ERROR no licence\n' && brain - - - 'MESSAGE ' ;;
says) echo "$2" ;;
exits) echo "no licence" >&2 && exit 3 ;;
dies) leave_descendants && kill -KILL $$ ;;
hangs) leave_descendants && echo ready >>heard && wait ;;
goes-deaf) exec sleep 600 <&- >&- 2>&- ;;
floods) exec yes "MESSAGE still thinking" ;;
floods-errors) exec yes >&2 ;;
floods-one-line) exec tr '\0' x </dev/zero ;;
esac
