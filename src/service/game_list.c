#include "service/game_list.h"

#include "service/game_json.h"
#include "service/limits.h"

Status game_list_add(GameList *game_list, const Record *record, Error *error) {
    game_list->is_full =
        game_list->count == MOST_GAMES || game_list->lines->used > MOST_GAMES_BYTES;
    if (game_list->is_full)
        return error_set(error, STATUS_LIMIT, "the page takes only the first %d games of this file",
                         game_list->count);
    game_list->count++;
    return game_to_json(game_list->lines, record, error);
}
