/* certify.h: asks the prover to confirm the search's wins and losses, and to find those it has
 * missed; then merges opinion and proof into the lines to report. Private to this folder. */
#ifndef PENTAD_SEARCH_CERTIFY_H
#define PENTAD_SEARCH_CERTIFY_H

#include "prove/prove.h"
#include "search/worker.h"

typedef struct {
    Worker *worker;
    Prover prover;
    uint64_t effort;          /* nodes for the next attempt at a win or loss that the search sees */
    uint64_t nodes_settled;   /* how many of its nodes the worker has been charged */
    uint64_t sought;          /* nodes spent on wins that it does not see */
    uint64_t hunted_by_fours; /* and on long wins and losses by fours */
    bool has_no_fours;        /* no root move wins by fours */
    bool is_threatened;       /* a root move loses by fours, and the others are still to be tried */
    uint8_t methods[POINT_COUNT]; /* the Method that proved `forced` */
    int16_t forced[POINT_COUNT];  /* what is proved of each root move, as SearchLine.forced */
    Point fastest;                /* the root move with the shortest proved win; or POINT_NONE */
    bool none_faster;             /* the prover has looked for a shorter one in vain */
    Point
        best_defence; /* the likeliest to hold out, should every move seem to lose; or POINT_NONE */
    int32_t lost_within; /* every root move loses within this many plies; or 0 */
} Certifier;

/* The worker's root must be started. */
void certify_start(Certifier *certifier, Worker *worker, ProofEntry *table, size_t table_size);

/* To be called after each iteration. `is_last` allows it more effort. */
void certify_round(Certifier *certifier, bool is_last);

/* Whether every line is proved, so that more search would change nothing. */
bool certify_is_done(const Certifier *certifier);

/* Writes the root's number of lines, best first; `lines` needs room for one more. */
void certify_lines(Certifier *certifier, SearchLine *lines);

#endif
