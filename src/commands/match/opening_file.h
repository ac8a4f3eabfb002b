/* opening_file.h: openings that the user chose, one list of moves a line. */
#ifndef PENTAD_COMMANDS_MATCH_OPENING_FILE_H
#define PENTAD_COMMANDS_MATCH_OPENING_FILE_H

#include "commands/match/game_result.h"
#include "commands/match/rules_list.h"
#include "formats/text/lines.h"
#include "players/opening_line.h"

enum { OPENING_FILE_MAX = 1000000 };

/* An opening stays text, since what its names mean depends on the rules. */
typedef struct {
    char *text;
    int32_t line;
} OpeningEntry;

typedef struct {
    const char *name; /* the caller's, for warnings */
    bool has_offsets; /* pairs count from the centre; set by the caller, or by a negative pair */
    OpeningEntry *entries;
    int32_t count, capacity;
    uint64_t key; /* of the moves and their order, not of how they are written */
} OpeningFile;

/* Reads to the end, and checks that every opening leaves a game to play under all of `rules_list`.
 * Call opening_file_free afterwards, whatever the outcome. */
Status opening_file_read(OpeningFile *file, LineReader *lines, const RulesList *rules_list,
                         WarnFunction warn, Error *error);
void opening_file_free(OpeningFile *file);

void opening_file_shuffle(OpeningFile *file, int64_t seed);

/* The opening at `index`, turned as it is in a `pass` through the file, from 0 to 7. The rules are
 * among those it was read with. */
void opening_file_get(const OpeningFile *file, int32_t index, Rules rules, int32_t pass,
                      OpeningLine *opening);

#endif
