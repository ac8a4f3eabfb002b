/* game_list.h: the games of a file, gathered as lines for the page, within its limits. */
#ifndef PENTAD_SERVICE_GAME_LIST_H
#define PENTAD_SERVICE_GAME_LIST_H

#include "formats/record.h"

/* Start with just `lines` set. */
typedef struct {
    Buffer *lines;
    int32_t count;
    bool is_full;
} GameList;

/* STATUS_LIMIT sets `is_full`: this game is left out, and so are all that follow. */
Status game_list_add(GameList *game_list, const Record *record, Error *error);

#endif
