/* sgf_info.h: what an SGF node says about the game as a whole: its rules, players and result. */
#ifndef PENTAD_FORMATS_SGF_INFO_H
#define PENTAD_FORMATS_SGF_INFO_H

#include "formats/record.h"
#include "formats/sgf_scanner.h"

/* Reads the rules from a root node. pente.org's database has a dialect of its own, in which points
 * have its names, and the first player moves as B but is named as White. */
Status sgf_info_rules(const SgfScanner *root, const Source *source, Rules *rules, bool *is_site,
                      Error *error);

/* Takes a property's value, in UTF-8, as though Black were the first player. It may edit the value.
 * Properties that say nothing about the whole game are passed over. */
Status sgf_info_take(Record *record, const Source *source, int32_t line, const char *property,
                     char *value, Error *error);

/* Puts that right for a game in which White is the first player. */
void sgf_info_swap(Record *record);

#endif
