/* relevance.h: the checker's rules for passing over replies, worked out on the referee's grid.
 * docs/proofs.md states them and says why they are sound. */
#ifndef PENTAD_PROOF_RELEVANCE_H
#define PENTAD_PROOF_RELEVANCE_H

#include "rules/referee.h"

enum { HIGHEST_ORDER = 5 };

/* A strategy still works with k more defending stones, if they can be lined up so that the first
 * has an order above 1, the second above 2, and so on. */
typedef struct {
    uint8_t order[POINT_COUNT];
} Relevance;

void relevance_clear(Relevance *relevance);

/* Lowers each order to that in `other` less `less`. */
void relevance_merge(Relevance *relevance, const Relevance *other, int32_t less);

/* Marks the points where defending stones could change what the claimant's move does. */
void relevance_of_move(Relevance *relevance, const Referee *before, Point move,
                       const Referee *after);

/* Marks the points where defending stones could let the defender, who is to move, do more than add
 * a stone. Order 0 marks the replies that may do so already. */
void relevance_of_replies(Relevance *relevance, const Referee *position);

/* The first point of order 0 from `from` on; POINT_COUNT if there is none. */
Point relevance_next_to_play(const Relevance *relevance, Point from);

/* Lowers every order to at most `order`. */
void relevance_of_all(Relevance *relevance, int32_t order);

/* Whether the player to move has so few lines left that the other can block them all. */
bool relevance_is_blocked(const Referee *position);

#endif
