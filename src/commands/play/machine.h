/* machine.h: a player that is no person: Pentad's engine, or another program.
 *
 * The match runner's code provides them. That lies beside `front`, so `cli` joins the two. */
#ifndef PENTAD_COMMANDS_PLAY_MACHINE_H
#define PENTAD_COMMANDS_PLAY_MACHINE_H

#include "formats/record.h"
#include "pentad.h"

/* What a machine has spent on a game. */
typedef struct {
    int64_t turns, wall_ns;
    uint64_t nodes;
} Spending;

typedef struct {
    const PentadGame *game;
    bool is_swap; /* a turn of a swap opening */
    Spending spent;
} Question;

typedef struct {
    PentadSwap choice;              /* a move is one stone; a colour may come with its next move */
    const PentadAnalysis *analysis; /* behind a move of Pentad's own engine; else NULL */
} Answer;

typedef struct Machine Machine;
struct Machine {
    const char *name;     /* printable */
    const char *settings; /* the list that would hire it again */
    bool is_program;

    /* Before its first turn, and again whenever moves have been taken back. */
    Status (*begin)(Machine *machine, Rules rules, Error *error);
    /* A halt ends it early: the engine then gives its best so far, and a program fails. */
    Status (*answer)(Machine *machine, const Question *question, Answer *answer, Error *error);
    void (*dismiss)(Machine *machine);
};

typedef struct Agency Agency;
struct Agency {
    /* Makes a machine from a list such as "level=3", or from the options alone if that is NULL. It
     * starts no program yet. */
    Status (*hire)(Agency *agency, const char *list, Machine **machine, Error *error);
};

#endif
