/* extract.h: writes down, as steps, a win that the prover or the exhaustive search can find. */
#ifndef PENTAD_SOLVE_EXTRACT_H
#define PENTAD_SOLVE_EXTRACT_H

#include "solve/replay.h"

/* The attacker is to move. Searches within the hand's allowance; once a win is found, writing it
 * down is limited by the whole budget alone. */
Strategy transcribe_win(Hand *hand, int32_t plies);

/* The defender is to move, and is known to lose within `plies`. The step has no move. */
Strategy transcribe_loss(Hand *hand, int32_t plies);

/* Either may be to move. Searches for the attacker's win as transcribe_win does. */
Strategy transcribe_by(Hand *hand, Method method, int32_t plies);

/* What the attacker would win with, by fours alone, if the defender passed. */
Strategy transcribe_threat(Hand *hand, int32_t plies);

#endif
