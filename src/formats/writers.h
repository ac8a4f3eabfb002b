/* writers.h: a writer for each format, which writer.c chooses from, and what they share. */
#ifndef PENTAD_FORMATS_WRITERS_H
#define PENTAD_FORMATS_WRITERS_H

#include "formats/writer.h"

void write_pgn(const Writer *writer, const Record *record);
void write_sgf(const Writer *writer, const Record *record);
void write_psq(const Writer *writer, const Record *record);
void write_keyvalue(const Writer *writer, const Record *record);
void write_moves(const Writer *writer, const Record *record);
void write_tsv(const Writer *writer, const Record *record);

/* The result as it was declared, even against the board; or else the board's. */
static inline Result written_result(const Record *record) {
    return record->declared != RESULT_UNKNOWN ? record->declared : game_board_result(&record->game);
}

static inline bool has_usual_opening(Rules rules) {
    return rules.opening == rules_usual(rules.id).opening;
}

/* The names of a player's stones in the set-up, with a space between them. */
void write_stones(FILE *out, const Referee *start, Player player);

#endif
