/* private.h: what the prover's searches share. */
#ifndef PENTAD_PROVE_PRIVATE_H
#define PENTAD_PROVE_PRIVATE_H

#include "board/tactics.h"
#include "prove/prove.h"

/* The entry for the position on the board: a copy of the stored one, or a blank. */
ProofEntry prover_recall(const Prover *prover);

/* Stores an entry whose search began when the node count was `since`. */
void prover_remember(Prover *prover, ProofEntry entry, uint64_t since);

/* Likewise, with what that search has shown: a win, unless the entry has one as short; or that
 * there is none by fours, unless the prover gave up. */
void prover_remember_win(Prover *prover, ProofEntry entry, Point move, int32_t length,
                         uint64_t since);
void prover_remember_no_fours(Prover *prover, ProofEntry entry, int32_t plies, uint64_t since);

/* The length of what is left of a finished game's proof. */
static inline int32_t prover_verdict(const Prover *prover) {
    return prover->board->state.winner == prover->attacker ? 0 : NOT_PROVED;
}

static inline int32_t one_ply_more(int32_t plies) {
    return min32(plies + 1, NOT_PROVED);
}

/* The fewest plies in which the side to move can win if it cannot win at once. A breakable five
 * wins on the defender's move. */
static inline int32_t prover_least_plies(const Prover *prover) {
    return prover->board->variant->five_must_survive ? 2 : 3;
}

/* The attacker, who is to move, wins by moves that each threaten to win at once. If `zone` is not
 * NULL, success adds to it every point where one more defending stone could upset that win. */
typedef int32_t FoursSearch(Prover *prover, int32_t plies, PointSet *zone);
FoursSearch vcf_attack;

/* The attacker's moves that may threaten to win at once, and do not lose at once. */
PointSet fours_candidates(const Prover *prover);

/* Plays one of those, and goes on by `next` after each defence. */
int32_t fours_try(Prover *prover, Point move, int32_t plies, PointSet *zone, FoursSearch *next);

/* The attacker, who is to move and cannot win at once, wins BY_FOURS, starting with `*move`. */
int32_t chain_attack(Prover *prover, int32_t plies, Point *move);

#endif
