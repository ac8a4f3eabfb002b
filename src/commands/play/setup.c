#include "commands/play/play.h"

#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "commands/play/menu.h"
#include "commands/play/save.h"
#include "formats/annotations.h"

typedef struct {
    PlaySession *session;
    const PlayOptions *options;
    Record record;
    PlaySide sides[PLAYER_COUNT];
} PlaySetup;

static bool fail(PlaySetup *setup, const char *file, const char *cause) {
    message_error(file, 0, "%s", cause);
    setup->session->has_failed = true;
    return false;
}

static bool names_a_side(const PlayOptions *options) {
    return options->sides[PLAYER_1].is_given || options->sides[PLAYER_2].is_given;
}

static bool names_strength(const EngineOptions *engine_options) {
    static const char *const keys[] = {"level", "depth", "nodes", "time", "clock", "player"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (setting_list_find(&engine_options->settings, keys[i]) != NULL) return true;
    return false;
}

/* ---- The game ---- */

static bool read_game(PlaySetup *setup, const char *path, const EngineOptions *engine_options) {
    if (save_read(path, setup->options->game_number, engine_options, &setup->record)) return true;
    setup->session->has_failed = true;
    return false;
}

/* No option overrules its rules, since the autosaved copy will be replaced. */
static bool resume_game(PlaySetup *setup) {
    char *path = setup->session->autosave_path;
    if (autosave_latest(path)) return read_game(setup, path, &(EngineOptions){0});
    return fail(setup, NULL, "there is no unfinished game to resume");
}

static bool choose_game(PlaySetup *setup) {
    const PlayOptions *options = setup->options;
    const EngineOptions *engine_options = &options->engine_options;
    if (options->path != NULL) return read_game(setup, options->path, engine_options);
    if (options->resumes) return resume_game(setup);
    Rules rules = engine_options_rules(engine_options);
    char unfinished[PATH_MAX];
    if (!names_a_side(options)) {
        if (autosave_latest(unfinished))
            printf("You left a game unfinished; 'pentad play --resume' goes on with it.\n");
        printf("A new game. Press Enter to take the answer in brackets.\n");
        if (!menu_rules(&setup->session->console, engine_options, &rules)) return false;
    }
    record_start_empty(&setup->record, rules);
    return true;
}

/* ---- The players ---- */

static bool add_agent(PlaySetup *setup, Player colour, const char *list) {
    Error error;
    setup->sides[colour].is_given = true;
    if (play_agents_add(setup->session->agents, list, &setup->sides[colour].agent, &error) ==
        STATUS_OK)
        return true;
    return fail(setup, setup->options->path, error.message);
}

/* Takes whoever the file says had the colour, at the strength that the options give, if any. */
static bool recall(PlaySetup *setup, Player colour) {
    const char *player = save_player(&setup->record, colour);
    PlaySide *side = &setup->sides[colour];
    if (side->is_given || player == NULL) return true;
    side->is_given = true;
    if (strcmp(player, SAVED_HUMAN) == 0) return true;
    if (names_strength(&setup->options->engine_options)) return add_agent(setup, colour, NULL);
    if (strcmp(player, SAVED_PROGRAM) != 0) {
        if (!add_agent(setup, colour, player)) return false;
        if (!agent_is_program(side->agent)) return true;
    }
    return fail(setup, setup->options->path,
                colour == PLAYER_1 ? "another program played X; name it again with --first"
                                   : "another program played O; name it again with --second");
}

static bool ask_for_players(PlaySetup *setup) {
    Console *console = &setup->session->console;
    bool is_human[PLAYER_COUNT];
    int32_t level = MENU_FULL_STRENGTH;
    if (!menu_colour(console, &setup->record.game.now, is_human)) return false;
    if (is_human[PLAYER_1] && is_human[PLAYER_2]) return true;
    if (!names_strength(&setup->options->engine_options) && !menu_level(console, &level))
        return false;
    char list[24];
    (void)snprintf(list, sizeof list, "level=%d", level);
    for (Player colour = PLAYER_1; colour <= PLAYER_2; colour++)
        if (!is_human[colour] &&
            !add_agent(setup, colour, level != MENU_FULL_STRENGTH ? list : NULL))
            return false;
    return true;
}

/* Where only one side is known, a person faces an agent. */
static bool choose_players(PlaySetup *setup) {
    const PlaySide *sides = setup->sides;
    if (!recall(setup, PLAYER_1) || !recall(setup, PLAYER_2)) return false;
    if (!sides[PLAYER_1].is_given && !sides[PLAYER_2].is_given) return ask_for_players(setup);
    const Player open = sides[PLAYER_1].is_given ? PLAYER_2 : PLAYER_1;
    return sides[open].is_given || sides[player_other(open)].agent != NULL ||
           add_agent(setup, open, NULL);
}

static bool start_game(PlaySetup *setup) {
    PlaySession *session = setup->session;
    const char *path = setup->options->path;
    Error error;
    Agent *first = setup->sides[PLAYER_1].agent;
    Agent *second = setup->sides[PLAYER_2].agent;
    if (save_check_players(&setup->record, first, second, &error) != STATUS_OK)
        return fail(setup, path, error.message);
    save_restore(&session->played, &setup->record, first, second);
    session->played.is_saved = path != NULL && strcmp(path, "-") != 0;
    return true;
}

bool setup_first_game(PlaySession *session, const PlayOptions *options) {
    PlaySetup setup = {session, options,
                       .sides = {options->sides[PLAYER_1], options->sides[PLAYER_2]}};
    const bool is_settled = choose_game(&setup) && choose_players(&setup) && start_game(&setup);
    record_free(&setup.record);
    return is_settled;
}
