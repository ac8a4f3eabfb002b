/* display.h: a bout in words on stdout. */
#ifndef PENTAD_COMMANDS_PLAY_DISPLAY_H
#define PENTAD_COMMANDS_PLAY_DISPLAY_H

#include "commands/play/game.h"

/* The board, the counts, what the last move captured, and why any points are forbidden. */
void narrate_board(const Bout *bout);

/* Who has which colour, or who opens. */
void narrate_sides(const Bout *bout);

/* What a person has to do at a turn of a swap opening. */
void narrate_task(const Bout *bout);

/* A machine's turn, once it has been played. */
void narrate_answer(const Bout *bout, Chair chair, const Answer *answer, int64_t wall_ns);

/* The winner and why, the stones, what each machine spent, and the moves. */
void narrate_end(const Bout *bout);

/* Each point's name, after a space. */
void narrate_points(const PentadGame *game, const PentadPoint *points, int32_t count);

#endif
