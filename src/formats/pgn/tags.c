/* tags.c: the tags of a PGN game, as they are written. */
#include "formats/pgn/pgn.h"

#include <string.h>

#include "base/text.h"

const PgnTag *pgn_find_tag(const PgnGame *game, const char *name) {
    for (int32_t i = 0; i < game->tag_count; i++)
        if (text_same_name(game->tags[i].name, name)) return &game->tags[i];
    return NULL;
}

/* Copies the text into the game without its escapes; the caller has made sure of the room. */
static const char *keep_text(PgnGame *game, const char *text) {
    char *kept = game->tag_text + game->tag_bytes;
    char *end = kept;
    for (; *text != '\0'; text++) {
        if (text[0] == '\\' && (text[1] == '"' || text[1] == '\\')) text++;
        *end++ = *text;
    }
    *end++ = '\0';
    game->tag_bytes += (size_t)(end - kept);
    text_make_printable(kept);
    return kept;
}

bool pgn_is_tag(const char *text) {
    text = text_skip_spaces(text);
    if (*text++ != '[' || !text_is_letter(*text_skip_spaces(text))) return false;
    const char *quote = text + strcspn(text, "]\"\xE2"); /* the last starts a curly one */
    return *quote != '\0' && *quote != ']' && strchr(quote, ']') != NULL;
}

Status pgn_add_tag(PgnGame *game, char *text, int32_t line, Error *error) {
    if (game->tag_count == PGN_MAX_TAGS || strlen(text) > PGN_MAX_TAG_BYTES - game->tag_bytes)
        return error_set(error, STATUS_LIMIT, "a game may have at most %d tags, of %d KiB in all",
                         PGN_MAX_TAGS, PGN_MAX_TAG_BYTES >> 10);
    char *opening = strpbrk(text + 1, "\"[");
    char *closing = strrchr(text, '"');
    if (opening == NULL || *opening != '"' || closing == opening ||
        strcmp(text_skip_spaces(closing + 1), "]") != 0)
        return error_set(error, STATUS_VALUE, "a tag reads [Name \"value\"], not %.60s", text);
    *opening = *closing = '\0';
    const char *name = text_trim(text + 1);
    if (pgn_find_tag(game, name) != NULL)
        return error_set(error, STATUS_VALUE, "the game from line %d has a second %.40s tag",
                         game->line, name);
    PgnTag *tag = &game->tags[game->tag_count++];
    tag->name = keep_text(game, name);
    tag->value = keep_text(game, opening + 1);
    tag->line = line;
    return STATUS_OK;
}
