#include "commands/play/setup.h"

#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "commands/play/autosave.h"
#include "commands/play/menu.h"
#include "commands/play/save.h"
#include "formats/annotations.h"

typedef struct {
    Sitting *sitting;
    const PlayOptions *options;
    Record record;
    PlaySide sides[PLAYER_COUNT];
} Lineup;

static bool fail(Lineup *lineup, const char *file, const char *cause) {
    report_error(file, 0, "%s", cause);
    lineup->sitting->has_failed = true;
    return false;
}

static bool names_a_side(const PlayOptions *options) {
    return options->sides[PLAYER_1].is_given || options->sides[PLAYER_2].is_given;
}

static bool names_strength(const Choices *choices) {
    static const char *const keys[] = {"level", "depth", "nodes", "time", "clock", "player"};
    for (size_t i = 0; i < choices->setting_count; i++)
        for (size_t key = 0; key < COUNT_OF(keys); key++)
            if (strcmp(choices->settings[i].key, keys[key]) == 0) return true;
    return false;
}

/* ---- The game ---- */

static bool read_game(Lineup *lineup, const char *path, const Choices *choices) {
    if (store_read(path, lineup->options->game_number, choices, &lineup->record)) return true;
    lineup->sitting->has_failed = true;
    return false;
}

/* No option overrules its rules, since the shelf's copy will be replaced. */
static bool resume_game(Lineup *lineup) {
    char *path = lineup->sitting->shelved;
    if (shelf_latest(path)) return read_game(lineup, path, &(Choices){0});
    return fail(lineup, NULL, "there is no unfinished game to resume");
}

static bool choose_game(Lineup *lineup) {
    const PlayOptions *options = lineup->options;
    const Choices *choices = &options->choices;
    if (options->path != NULL) return read_game(lineup, options->path, choices);
    if (options->resumes) return resume_game(lineup);
    Rules rules;
    Error error;
    char unfinished[PATH_MAX];
    if (rules_parse(choices->rules, choices->size, choices->opening, &rules, &error) != STATUS_OK)
        return fail(lineup, NULL, error.message);
    if (!names_a_side(options)) {
        if (shelf_latest(unfinished))
            printf("You left a game unfinished; 'pentad play --resume' goes on with it.\n");
        printf("A new game. Press Enter to take the answer in brackets.\n");
        if (!menu_rules(&lineup->sitting->console, choices, &rules)) return false;
    }
    record_start_empty(&lineup->record, rules);
    return true;
}

/* ---- The players ---- */

static bool hire(Lineup *lineup, Player colour, const char *list) {
    Agency *agency = lineup->options->agency;
    Error error;
    lineup->sides[colour].is_given = true;
    if (agency->hire(agency, list, &lineup->sides[colour].machine, &error) == STATUS_OK)
        return true;
    return fail(lineup, lineup->options->path, error.message);
}

/* Seats whoever the file says had the colour, at the strength that the options give, if any. */
static bool recall(Lineup *lineup, Player colour) {
    const char *player = store_player(&lineup->record, colour);
    PlaySide *side = &lineup->sides[colour];
    if (side->is_given || player == NULL) return true;
    side->is_given = true;
    if (strcmp(player, STORE_HUMAN) == 0) return true;
    if (names_strength(&lineup->options->choices)) return hire(lineup, colour, NULL);
    if (strcmp(player, STORE_PROGRAM) != 0) {
        if (!hire(lineup, colour, player)) return false;
        if (!side->machine->is_program) return true;
    }
    return fail(lineup, lineup->options->path,
                colour == PLAYER_1 ? "another program played X; name it again with --first"
                                   : "another program played O; name it again with --second");
}

static bool ask_for_players(Lineup *lineup) {
    Console *console = &lineup->sitting->console;
    bool is_human[PLAYER_COUNT];
    int32_t level = MENU_FULL_STRENGTH;
    if (!menu_colour(console, &lineup->record.now, is_human)) return false;
    if (is_human[PLAYER_1] && is_human[PLAYER_2]) return true;
    if (!names_strength(&lineup->options->choices) && !menu_level(console, &level)) return false;
    char list[24];
    (void)snprintf(list, sizeof list, "level=%d", level);
    for (Player colour = PLAYER_1; colour <= PLAYER_2; colour++)
        if (!is_human[colour] && !hire(lineup, colour, level != MENU_FULL_STRENGTH ? list : NULL))
            return false;
    return true;
}

/* Where only one side is known, a person faces a machine. */
static bool choose_players(Lineup *lineup) {
    const PlaySide *sides = lineup->sides;
    if (!recall(lineup, PLAYER_1) || !recall(lineup, PLAYER_2)) return false;
    if (!sides[PLAYER_1].is_given && !sides[PLAYER_2].is_given) return ask_for_players(lineup);
    const Player open = sides[PLAYER_1].is_given ? PLAYER_2 : PLAYER_1;
    return sides[open].is_given || sides[player_other(open)].machine != NULL ||
           hire(lineup, open, NULL);
}

static bool seat_players(Lineup *lineup) {
    Sitting *sitting = lineup->sitting;
    const char *path = lineup->options->path;
    Error error;
    if (store_restore(&sitting->bout, &lineup->record, lineup->sides[PLAYER_1].machine,
                      lineup->sides[PLAYER_2].machine, &error) != STATUS_OK)
        return fail(lineup, path, error.message);
    sitting->bout.is_saved = path != NULL && strcmp(path, "-") != 0;
    return true;
}

bool lineup_settle(Sitting *sitting, const PlayOptions *options) {
    Lineup lineup = {sitting, options,
                     .sides = {options->sides[PLAYER_1], options->sides[PLAYER_2]}};
    const bool is_settled =
        choose_game(&lineup) && choose_players(&lineup) && seat_players(&lineup);
    record_free(&lineup.record);
    for (size_t i = 0; i < PLAYER_COUNT && !is_settled; i++)
        if (lineup.sides[i].machine != NULL)
            lineup.sides[i].machine->dismiss(lineup.sides[i].machine);
    return is_settled;
}
