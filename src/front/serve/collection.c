#include "front/serve/collection.h"

#include "front/serve/game_json.h"
#include "front/serve/limits.h"
#include "front/serve/wire.h"

Status collection_add(Collection *collection, const Record *record, Error *error) {
    const Tree *tree = &record->tree;
    if (tree_size(tree) - 1 > MOST_TREE_MOVES || tree->text.used > MOST_FILE_BYTES)
        return error_set(error, STATUS_LIMIT,
                         "a game on the page may have at most %d moves in its variations, and "
                         "%d MiB of comments",
                         MOST_TREE_MOVES, MOST_FILE_BYTES >> 20);
    collection->is_full =
        collection->count == MOST_GAMES || collection->lines->used > MOST_GAMES_BYTES;
    if (collection->is_full)
        return error_set(error, STATUS_LIMIT, "the page takes only the first %d games of this file",
                         collection->count);
    collection->count++;
    return wire_add(collection->lines, json_with_field(json_object(), "game", game_to_json(record)),
                    error);
}
