#include "service/game_list.h"

#include "service/game_json.h"
#include "service/limits.h"

Status collection_add(Collection *collection, const Record *record, Error *error) {
    collection->is_full =
        collection->count == MOST_GAMES || collection->lines->used > MOST_GAMES_BYTES;
    if (collection->is_full)
        return error_set(error, STATUS_LIMIT, "the page takes only the first %d games of this file",
                         collection->count);
    collection->count++;
    return game_to_json(collection->lines, record, error);
}
