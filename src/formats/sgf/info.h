/* info.h: what an SGF node says about the game as a whole: its rules, players and result. */
#ifndef PENTAD_FORMATS_SGF_INFO_H
#define PENTAD_FORMATS_SGF_INFO_H

#include "formats/record.h"
#include "formats/sgf/scanner.h"

/* What a root node says of the game that is played. */
typedef struct {
    Rules rules;
    /* pente.org's database has a dialect of its own, in which points have its names, and the first
     * player moves as B but is named as White. */
    bool is_site;
    /* Renju's programs write the GM of other games. Without a further sign, only the moves can show
     * that the rules are right; if they do not, `refusal` is the error. */
    bool is_doubted;
    bool is_assumed; /* so the rules deserve a warning */
    Error refusal;
} SgfKind;

Status sgf_info_kind(const SgfScanner *root, const Source *source, SgfKind *kind, Error *error);

/* Whether the property is taken by sgf_info_kind or sgf_info_take, or says nothing about a game. */
bool sgf_info_covers(const char *property);

/* Takes a property's value, in UTF-8, as though Black were the first player. It may edit the value.
 * Properties that say nothing about the whole game are passed over. */
Status sgf_info_take(Record *record, const Source *source, int32_t line, const char *property,
                     char *value, Error *error);

/* Puts that right for a game in which White is the first player. */
void sgf_info_swap(Record *record);

#endif
