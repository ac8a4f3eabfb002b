#include "commands/match/match.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/text.h"
#include "cli/shard.h"
#include "players/opening_maker.h"

enum {
    USUAL_GAMES = 100,
    USUAL_SPRT_GAMES = 1000000,
    USUAL_MARGIN_MS = 1000,
};

static ExitStatus check_combinations(const Arguments *arguments) {
    static const char *const needs[][2] = {{"resume", "out"},
                                           {"overwrite", "out"},
                                           {"offsets", "openings"},
                                           {"shuffle", "openings"},
                                           {"mirror", "openings"}};
    static const char *const clashes[][2] = {{"resume", "overwrite"},
                                             {"openings", "opening-moves"}};
    for (size_t i = 0; i < COUNT_OF(needs); i++)
        if (arguments_has(arguments, needs[i][0]) && !arguments_has(arguments, needs[i][1]))
            return arguments_refuse(arguments, "--%s needs --%s FILE", needs[i][0], needs[i][1]);
    for (size_t i = 0; i < COUNT_OF(clashes); i++)
        if (arguments_has(arguments, clashes[i][0]) && arguments_has(arguments, clashes[i][1]))
            return arguments_refuse(arguments, "give --%s or --%s, not both", clashes[i][0],
                                    clashes[i][1]);
    if (arguments_has(arguments, "lead"))
        return arguments_refuse(arguments, "--lead needs --make-openings N");
    if (arguments_has(arguments, "resume") && match_is_dash(arguments_text(arguments, "out")))
        return arguments_refuse(arguments, "standard output cannot be resumed");
    if (arguments->operand_count < 2 || arguments->operand_count > MAX_MATCH_PLAYERS)
        return arguments_refuse(arguments, "a match needs from 2 to %d players", MAX_MATCH_PLAYERS);
    return EXIT_DONE;
}

static bool read_count(const Arguments *arguments, const char *name, int32_t min, int32_t max,
                       int32_t *count) {
    int64_t value = *count;
    const bool is_valid = arguments_integer(arguments, name, min, max, &value);
    *count = (int32_t)value;
    return is_valid;
}

static bool read_numbers(MatchSetup *setup) {
    const Arguments *arguments = setup->arguments;
    MatchPlan *plan = &setup->plan;
    Schedule *schedule = &plan->label.schedule;
    schedule->games_each = plan->label.has_sprt ? USUAL_SPRT_GAMES : USUAL_GAMES;
    plan->seed = 1;
    plan->margin_ms = USUAL_MARGIN_MS;
    plan->max_moves = MAX_MOVES;
    plan->opening_moves = PLAN_USUAL;
    setup->jobs = 1;
    int32_t timeout_ms = 0;
    return read_count(arguments, "games", 1, SCHEDULE_MAX_GAMES, &schedule->games_each) &&
           arguments_integer(arguments, "seed", 0, INT64_MAX, &plan->seed) &&
           read_count(arguments, "timeout", 1, INT32_MAX, &timeout_ms) &&
           read_count(arguments, "margin", 0, INT32_MAX, &plan->margin_ms) &&
           read_count(arguments, "max-moves", 1, MAX_MOVES, &plan->max_moves) &&
           read_count(arguments, "opening-moves", 0, MAKER_MAX_MOVES, &plan->opening_moves) &&
           read_count(arguments, "jobs", 1, RUNNER_MAX_JOBS, &setup->jobs);
}

static Status parse_shard(const char *text, MatchPlan *plan, Error *error) {
    Shard shard;
    if (shard_parse(text, SCHEDULE_MAX_SHARDS, &shard, error) != STATUS_OK) return error->cause;
    plan->shard = shard.index;
    plan->label.schedule.shard_count = shard.count;
    return STATUS_OK;
}

/* The engine settings among the options, and --timeout, as a list that all players start from. */
static Status list_defaults(const Arguments *arguments, SettingList *list, Error *error) {
    const SettingList *settings = &arguments->engine_options.settings;
    const Setting timeout = {.key = "timeout", .value = arguments_text(arguments, "timeout")};
    Status status = timeout.value != NULL ? spec_text_put(list, timeout, error) : STATUS_OK;
    for (size_t i = 0; i < settings->count && status == STATUS_OK; i++)
        status = spec_text_put(list, settings->items[i], error);
    return status;
}

static Status read_players(MatchSetup *setup, Error *error) {
    const Arguments *arguments = setup->arguments;
    setup->players = calloc((size_t)arguments->operand_count, sizeof *setup->players);
    if (setup->players == NULL) return error_no_memory(error);
    Setting items[SPEC_MAX_SETTINGS];
    SettingList defaults = {items, 0};
    if (list_defaults(arguments, &defaults, error) != STATUS_OK) return error->cause;
    for (int32_t i = 0; i < arguments->operand_count; i++)
        if (spec_parse(&setup->players[i], &defaults, arguments->operands[i], error) != 0)
            return error_set(error, error->cause, "player '%.40s': %s", arguments->operands[i],
                             error->message);
    specs_tell_apart(setup->players, arguments->operand_count);
    setup->plan.players = setup->players;
    setup->plan.label.schedule.player_count = arguments->operand_count;
    return STATUS_OK;
}

Status match_read_rules(const Arguments *arguments, const char *usual, RulesList *list,
                        Error *error) {
    const char *rules = arguments_text(arguments, "rules");
    const char *sizes = arguments_text(arguments, "boardsize");
    if (sizes == NULL) sizes = arguments_text(arguments, "boardwidth");
    return rules_list_parse(rules != NULL ? rules : usual, sizes,
                            arguments_text(arguments, "opening"), list, error);
}

/* Gomoku is the one game that every Gomocup brain plays. */
static Status read_rules_list(MatchSetup *setup, Error *error) {
    const char *usual = NULL;
    for (int32_t i = 0; i < setup->arguments->operand_count; i++)
        if (setup->players[i].protocol == PROTOCOL_GOMOCUP) usual = "gomoku";
    return match_read_rules(setup->arguments, usual, &setup->plan.rules_list, error);
}

static ExitStatus read_openings(MatchSetup *setup, const char *path) {
    const int fd = match_open_input(path);
    if (fd < 0) return EXIT_BAD_INPUT;
    OpeningFile *file = &setup->openings;
    file->name = match_input_name(path);
    file->has_offsets = arguments_has(setup->arguments, "offsets");
    LineReader lines = lines_from_fd(fd);
    Error error;
    const Status status =
        opening_file_read(file, &lines, &setup->plan.rules_list, message_warning, &error);
    lines_free(&lines);
    (void)close(fd);
    if (status != STATUS_OK) return message_failure(file->name, &error);
    if (arguments_has(setup->arguments, "shuffle")) opening_file_shuffle(file, setup->plan.seed);
    setup->plan.opening_file = file;
    setup->plan.mirrors = arguments_has(setup->arguments, "mirror");
    return EXIT_DONE;
}

ExitStatus match_setup_read(MatchSetup *setup, const Arguments *arguments) {
    *setup = (MatchSetup){.arguments = arguments};
    MatchPlan *plan = &setup->plan;
    const char *sprt = arguments_text(arguments, "sprt");
    const char *shard = arguments_text(arguments, "shard");
    const char *openings = arguments_text(arguments, "openings");
    plan->label.has_sprt = sprt != NULL;
    if (check_combinations(arguments) != EXIT_DONE || !read_numbers(setup)) return EXIT_BAD_USAGE;
    Error error;
    if ((sprt != NULL && sprt_parse(sprt, &plan->label.sprt, &error) != STATUS_OK) ||
        parse_shard(shard != NULL ? shard : "1/1", plan, &error) != STATUS_OK ||
        read_players(setup, &error) != STATUS_OK || read_rules_list(setup, &error) != STATUS_OK)
        return match_refuse(arguments, &error);
    if (openings != NULL && read_openings(setup, openings) != EXIT_DONE) return EXIT_BAD_INPUT;
    return match_plan_seal(plan, &error) == STATUS_OK ? EXIT_DONE : match_refuse(arguments, &error);
}

void match_setup_free(MatchSetup *setup) {
    opening_file_free(&setup->openings);
    free(setup->players);
}
