#include "formats/colour.h"

#include <string.h>
#include <strings.h>

#include "base/numbers.h"
#include "base/text.h"

/* A name that begins another comes after it. */
static const struct {
    const char *name;
    ColourName side;
} names[] = {
    {"x", COLOUR_FIRST},
    {"o", COLOUR_SECOND},
    {"player 1", COLOUR_FIRST},
    {"player 2", COLOUR_SECOND},
    {"player1", COLOUR_FIRST},
    {"player2", COLOUR_SECOND},
    {"first player", COLOUR_FIRST},
    {"second player", COLOUR_SECOND},
    {"first", COLOUR_FIRST},
    {"second", COLOUR_SECOND},
    {"black", COLOUR_BLACK},
    {"white", COLOUR_WHITE},
    {"b", COLOUR_BLACK},
    {"w", COLOUR_WHITE},
};

ColourName colour_scan(const char **text) {
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const size_t length = strlen(names[i].name);
        if (strncasecmp(*text, names[i].name, length) != 0) continue;
        const char *after = *text + length;
        if (text_is_letter(*after) || text_is_digit(*after)) continue;
        *text = text_skip_spaces(after);
        return names[i].side;
    }
    return COLOUR_NONE;
}

Player colour_player(ColourName side, Rules rules) {
    const ColourName opener =
        rules_variant(rules)->longest_capture > 0 ? COLOUR_WHITE : COLOUR_BLACK;
    return side == COLOUR_FIRST || side == opener ? PLAYER_1 : PLAYER_2;
}
