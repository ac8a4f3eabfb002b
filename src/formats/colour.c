#include "formats/colour.h"

#include <string.h>
#include <strings.h>

#include "base/numbers.h"
#include "base/text.h"
#include "formats/text/clean.h"

/* A name that begins another comes after it. */
static const struct {
    const char *name;
    Side side;
} names[] = {
    {"x", SIDE_FIRST},
    {"o", SIDE_SECOND},
    {"player 1", SIDE_FIRST},
    {"player 2", SIDE_SECOND},
    {"player1", SIDE_FIRST},
    {"player2", SIDE_SECOND},
    {"first player", SIDE_FIRST},
    {"second player", SIDE_SECOND},
    {"first", SIDE_FIRST},
    {"second", SIDE_SECOND},
    {"black", SIDE_BLACK},
    {"white", SIDE_WHITE},
    {"b", SIDE_BLACK},
    {"w", SIDE_WHITE},
};

Side side_scan(const char **text) {
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const size_t length = strlen(names[i].name);
        if (strncasecmp(*text, names[i].name, length) != 0) continue;
        const char *after = *text + length;
        if (typed_is_letter(*after) || text_is_digit(*after)) continue;
        *text = typed_skip_spaces(after);
        return names[i].side;
    }
    return SIDE_NONE;
}

Player side_player(Side side, Rules rules) {
    const Side opener = rules_variant(rules)->longest_capture > 0 ? SIDE_WHITE : SIDE_BLACK;
    return side == SIDE_FIRST || side == opener ? PLAYER_1 : PLAYER_2;
}
