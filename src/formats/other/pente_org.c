#include "formats/other/pente_org.h"

#include <strings.h>

#include "base/numbers.h"
#include "base/text.h"

enum { SITE_SIZE = 19 };

/* In the order of their numbers, where each is followed by its Speed twin. */
static const struct {
    const char *name;
    bool is_other;
    bool frees_move_3; /* when it is not rated */
} games[] = {
    {.name = "Pente"},
    {"Keryo-Pente", .frees_move_3 = true},
    {.name = "Gomoku"},
    {.name = "D-Pente"},
    {.name = "G-Pente"},
    {"Poof-Pente", .frees_move_3 = true},
    {"Connect6", .is_other = true},
    {"Boat-Pente", .frees_move_3 = true},
    {.name = "DK-Pente"},
    {"Go", .is_other = true},
    {"Go (9x9)", .is_other = true},
    {"Go (13x13)", .is_other = true},
    {"O-Pente", .frees_move_3 = true},
    {.name = "Swap2-Pente"},
    {.name = "Swap2-Keryo"},
};

const char *pente_org_game_name(int64_t number) {
    const bool is_known = number >= 1 && number <= 2 * (int64_t)COUNT_OF(games);
    return is_known ? games[(number - 1) / 2].name : NULL;
}

static const char *without_speed(const char *game) {
    static const char prefix[] = "Speed ";
    return strncasecmp(game, prefix, sizeof prefix - 1) == 0 ? game + sizeof prefix - 1 : game;
}

Status pente_org_refuse_other_game(const char *game, Error *error) {
    for (size_t i = 0; i < COUNT_OF(games); i++)
        if (games[i].is_other && text_same_name(without_speed(game), games[i].name))
            return error_set(error, STATUS_NAME, "this is a game of %s, which Pentad does not play",
                             games[i].name);
    return STATUS_OK;
}

Status pente_org_rules(const char *game, Rated rated, RuleChoice *stated, Error *error) {
    if (pente_org_refuse_other_game(game, error) != STATUS_OK) return STATUS_NAME;
    game = without_speed(game);
    *stated = (RuleChoice){.rules = game, .size = SITE_SIZE};
    if (text_same_name(game, "Gomoku")) stated->rules = "gomoku-exact";
    if (text_same_name(game, "Pente") && rated == RATED_YES) stated->rules = "tournament";
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        if (!text_same_name(game, games[i].name)) continue;
        if (games[i].frees_move_3 && rated == RATED_NO) stated->opening = "centre";
        return STATUS_OK;
    }
    stated->size = 0; /* not the site's, but perhaps one of Pentad's own names */
    return STATUS_OK;
}
