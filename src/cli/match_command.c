/* match_command.c: `pentad match`. */
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "lab/match/opening_maker.h"
#include "lab/match/summary.h"

enum {
    USUAL_GAMES = 100,
    USUAL_SPRT_GAMES = 1000000,
    USUAL_MARGIN_MS = 1000,
};

static const Option options[] = {
    {"games", "N", "games for each pair of players (100; with --sprt, until it decides)"},
    {"rules", "LIST", "variants to go through, or 'all'"},
    {"boardsize", "LIST", "board sizes to go through"},
    {"opening", "LIST", "opening rules, if not each variant's own"},
    {"openings", "FILE", "play these openings, one list of moves a line"},
    {"offsets", NULL, "pairs in that file count from the centre"},
    {"shuffle", NULL, "take them in an order drawn from the seed"},
    {"mirror", NULL, "turn or mirror them each time the file is used up"},
    {"opening-moves", "N", "length of the openings made from the seed (6; 0 in a swap)"},
    {"seed", "N", "seed of the openings and of the players' luck (1)"},
    {"jobs", "N", "games to play at a time (1)"},
    {"out", "FILE", "append each game to FILE as PGN"},
    {"resume", NULL, "keep the games in that file, and play the rest"},
    {"overwrite", NULL, "discard the games in that file"},
    {"sprt", "ELO0,ELO1", "stop once the first player's lead is shown to be one or the other"},
    {"shard", "K/N", "play only part K of N"},
    {"report", NULL, "print the standings of saved FILEs, without playing"},
    {"timeout", "MS", "forfeit a longer move (30000 for a program without a time limit)"},
    {"margin", "MS", "allowed overrun of a time limit or game clock (1000)"},
    {"max-moves", "N", "draw a game after this many moves (4096)"},
    {"json", NULL, "print the results as one JSON object"},
    {"quiet", NULL, "show no progress"},
};

typedef struct {
    const Arguments *arguments;
    Contestant *players;
    OpeningFile openings;
    MatchPlan plan;
    Tally tally;
    int32_t jobs;
} Match;

static ExitStatus fail(const char *file, const Error *error) {
    report_error(file, error->line, "%s", error->message);
    return EXIT_BAD_INPUT;
}

static ExitStatus refuse(const Arguments *arguments, const Error *error) {
    if (error->cause == STATUS_MEMORY) return fail(NULL, error);
    return arguments_refuse(arguments, "%s", error->message);
}

static bool is_dash(const char *path) {
    return path != NULL && strcmp(path, "-") == 0;
}

static const char *input_name(const char *path) {
    return is_dash(path) ? "stdin" : path;
}

/* Reports a failure, and returns -1. */
static int open_input(const char *path) {
    const int fd = is_dash(path) ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    if (fd < 0) report_error(input_name(path), 0, "%s", strerror(errno));
    return fd;
}

static ExitStatus print_summary(const Arguments *arguments, const Summary *summary) {
    const Tally *tally = summary->tally;
    if (tally->copies > 0)
        report_warning(NULL, 0,
                       "%" PRId64 " of the first %" PRId64 " games copy another move for move, so "
                       "the intervals are too narrow: use more openings",
                       tally->copies, min64(tally->games, TALLY_COMPARED_GAMES));
    FILE *out = is_dash(arguments_text(arguments, "out")) ? stderr : stdout;
    Error error;
    const Status status = arguments_has(arguments, "json")
                              ? summary_write_json(summary, out, &error)
                              : summary_write_text(summary, out, &error);
    return status == STATUS_OK ? EXIT_DONE : fail(NULL, &error);
}

/* ---- From options to a plan ---- */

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
    if (arguments_has(arguments, "resume") && is_dash(arguments_text(arguments, "out")))
        return arguments_refuse(arguments, "standard output cannot be resumed");
    if (arguments->operand_count < 2 || arguments->operand_count > MAX_CONTESTANTS)
        return arguments_refuse(arguments, "a match needs from 2 to %d players", MAX_CONTESTANTS);
    return EXIT_DONE;
}

static bool read_count(const Arguments *arguments, const char *name, int32_t min, int32_t max,
                       int32_t *count) {
    int64_t value = *count;
    const bool is_valid = arguments_integer(arguments, name, min, max, &value);
    *count = (int32_t)value;
    return is_valid;
}

static bool read_numbers(Match *match) {
    const Arguments *arguments = match->arguments;
    MatchPlan *plan = &match->plan;
    Schedule *schedule = &plan->label.schedule;
    schedule->games_each = plan->label.has_sprt ? USUAL_SPRT_GAMES : USUAL_GAMES;
    plan->seed = 1;
    plan->margin_ms = USUAL_MARGIN_MS;
    plan->max_moves = MAX_MOVES;
    plan->opening_moves = PLAN_USUAL;
    match->jobs = 1;
    int32_t timeout_ms = 0;
    return read_count(arguments, "games", 1, SCHEDULE_MAX_GAMES, &schedule->games_each) &&
           arguments_integer(arguments, "seed", 0, INT64_MAX, &plan->seed) &&
           read_count(arguments, "timeout", 1, INT32_MAX, &timeout_ms) &&
           read_count(arguments, "margin", 0, INT32_MAX, &plan->margin_ms) &&
           read_count(arguments, "max-moves", 1, MAX_MOVES, &plan->max_moves) &&
           read_count(arguments, "opening-moves", 0, MAKER_MAX_MOVES, &plan->opening_moves) &&
           read_count(arguments, "jobs", 1, RUNNER_MAX_JOBS, &match->jobs);
}

static Status parse_shard(const char *text, MatchPlan *plan, Error *error) {
    char *end = NULL;
    const int64_t shard = strtoll(text, &end, 10);
    int64_t count = 0;
    if (*end != '/' || !text_to_integer(end + 1, &count) || shard < 1 || shard > count ||
        count > SCHEDULE_MAX_SHARDS)
        return error_set(error, STATUS_VALUE,
                         "--shard takes K/N, with K from 1 to N and N up to %d, not '%.40s'",
                         SCHEDULE_MAX_SHARDS, text);
    plan->shard = (int32_t)shard - 1;
    plan->label.schedule.shard_count = (int32_t)count;
    return STATUS_OK;
}

/* The engine settings among the options, and --timeout, as a list that all players start from. */
static void list_defaults(const Arguments *arguments, char list[CONTESTANT_LIST_SIZE]) {
    const char *timeout = arguments_text(arguments, "timeout");
    snprintf(list, CONTESTANT_LIST_SIZE, "%s%s", timeout ? "timeout=" : "", timeout ? timeout : "");
    for (size_t i = 0; i < arguments->choices.setting_count; i++) {
        const Choice *setting = &arguments->choices.settings[i];
        const size_t used = strlen(list);
        snprintf(list + used, CONTESTANT_LIST_SIZE - used, ",%s=%s", setting->key, setting->value);
    }
}

static Status read_players(Match *match, Error *error) {
    const Arguments *arguments = match->arguments;
    match->players = calloc((size_t)arguments->operand_count, sizeof *match->players);
    if (match->players == NULL) return error_no_memory(error);
    char defaults[CONTESTANT_LIST_SIZE];
    list_defaults(arguments, defaults);
    for (int32_t i = 0; i < arguments->operand_count; i++)
        if (contestant_parse(&match->players[i], defaults, arguments->operands[i], error) != 0)
            return error_set(error, error->cause, "player '%.40s': %s", arguments->operands[i],
                             error->message);
    contestants_tell_apart(match->players, arguments->operand_count);
    match->plan.players = match->players;
    match->plan.label.schedule.player_count = arguments->operand_count;
    return STATUS_OK;
}

static ExitStatus read_openings(Match *match, const char *path) {
    const int fd = open_input(path);
    if (fd < 0) return EXIT_BAD_INPUT;
    OpeningFile *file = &match->openings;
    file->name = input_name(path);
    file->has_offsets = arguments_has(match->arguments, "offsets");
    LineReader lines = lines_from_fd(fd);
    Error error;
    const Status status =
        opening_file_read(file, &lines, &match->plan.sweep, report_warning, &error);
    lines_free(&lines);
    (void)close(fd);
    if (status != STATUS_OK) return fail(file->name, &error);
    if (arguments_has(match->arguments, "shuffle")) opening_file_shuffle(file, match->plan.seed);
    match->plan.opening_file = file;
    match->plan.mirrors = arguments_has(match->arguments, "mirror");
    return EXIT_DONE;
}

static ExitStatus make_plan(Match *match) {
    const Arguments *arguments = match->arguments;
    MatchPlan *plan = &match->plan;
    const char *sprt = arguments_text(arguments, "sprt");
    const char *shard = arguments_text(arguments, "shard");
    const char *openings = arguments_text(arguments, "openings");
    plan->label.has_sprt = sprt != NULL;
    if (check_combinations(arguments) != EXIT_DONE || !read_numbers(match)) return EXIT_BAD_USAGE;
    Error error;
    if ((sprt != NULL && sprt_parse(sprt, &plan->label.sprt, &error) != STATUS_OK) ||
        parse_shard(shard != NULL ? shard : "1/1", plan, &error) != STATUS_OK ||
        sweep_parse(arguments_text(arguments, "rules"), arguments_text(arguments, "boardsize"),
                    arguments_text(arguments, "opening"), &plan->sweep, &error) != STATUS_OK ||
        read_players(match, &error) != STATUS_OK)
        return refuse(arguments, &error);
    if (openings != NULL && read_openings(match, openings) != EXIT_DONE) return EXIT_BAD_INPUT;
    return match_plan_seal(plan, &error) == STATUS_OK ? EXIT_DONE : refuse(arguments, &error);
}

/* ---- Playing ---- */

static atomic_bool must_stop;
static atomic_int caught_signal;

static void on_signal(int number) {
    caught_signal = number;
    must_stop = true;
}

/* A signal that was ignored, as under nohup, stays so. A second one ends the program at once. */
static void catch_signals(void) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    const struct sigaction action = {.sa_handler = on_signal,
                                     .sa_flags = (int)(SA_RESTART | SA_RESETHAND)};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        struct sigaction former;
        if (sigaction(numbers[i], NULL, &former) == 0 && former.sa_handler != SIG_IGN)
            (void)sigaction(numbers[i], &action, NULL);
    }
}

static Status resume_game(const Scoresheet *sheet, void *context, Error *error) {
    Match *match = context;
    if (match_plan_check_sheet(&match->plan, sheet, error) != STATUS_OK) return error->cause;
    return tally_add(&match->tally, sheet, error);
}

static ExitStatus play_games(Match *match, const Journal *journal) {
    Progress progress = progress_start(stderr, &match->tally);
    const RunOrder order = {
        .plan = &match->plan,
        .tally = &match->tally,
        .journal = journal,
        .progress = arguments_has(match->arguments, "quiet") ? NULL : &progress,
        .jobs = match->jobs,
        .stop = &must_stop,
        .warn = report_warning,
    };
    catch_signals();
    RunCost cost;
    Error error;
    const bool has_failed = runner_run(&order, &cost, &error) != STATUS_OK;
    if (has_failed) (void)fail(NULL, &error);
    if (has_failed && match->tally.games == 0) return EXIT_BAD_INPUT;
    if (caught_signal != 0)
        report_warning(NULL, 0, "interrupted%s", journal ? "; --resume plays the rest" : "");
    const MatchLabel *label = &match->plan.label;
    const Summary summary = {&match->tally, label->has_sprt ? &label->sprt : NULL,
                             cost.games > 0 ? &cost : NULL};
    const ExitStatus status = print_summary(match->arguments, &summary);
    return has_failed ? EXIT_BAD_INPUT : status;
}

static ExitStatus play(Match *match) {
    const Arguments *arguments = match->arguments;
    const ExitStatus planned = make_plan(match);
    const char *path = arguments_text(arguments, "out");
    if (planned != EXIT_DONE) return planned;
    if (path == NULL) return play_games(match, NULL);

    const JournalMode mode = arguments_has(arguments, "resume")      ? JOURNAL_RESUME
                             : arguments_has(arguments, "overwrite") ? JOURNAL_OVERWRITE
                                                                     : JOURNAL_NEW;
    Journal journal;
    Error error;
    if (journal_open(&journal, path, mode, resume_game, match, &error) != STATUS_OK)
        return fail(path, &error);
    const ExitStatus status = play_games(match, &journal);
    return journal_close(&journal, &error) == STATUS_OK ? status : fail(NULL, &error);
}

/* ---- Reporting ---- */

static bool count_games(Tally *tally, ScoresheetReader *reader, const char *name) {
    bool is_sound = true;
    for (;;) {
        const Scoresheet *sheet = NULL;
        Error error;
        if (scoresheet_read(reader, &sheet, &error) != STATUS_OK) {
            (void)fail(name, &error);
            is_sound = false;
        } else if (sheet == NULL) {
            return is_sound;
        } else if (tally_add(tally, sheet, &error) != STATUS_OK) {
            report_error(name, scoresheet_reader_line(reader), "%s", error.message);
            return false;
        }
    }
}

static bool count_file(Tally *tally, const char *path) {
    const int fd = open_input(path);
    if (fd < 0) return false;
    ScoresheetReader *reader = scoresheet_reader_new(fd);
    bool is_sound = false;
    if (reader == NULL) {
        report_error(NULL, 0, "out of memory");
    } else {
        is_sound = count_games(tally, reader, input_name(path));
        if (scoresheet_reader_is_torn(reader))
            report_warning(input_name(path), scoresheet_reader_line(reader),
                           "the last game is cut short, and is left out");
        scoresheet_reader_free(reader);
    }
    (void)close(fd);
    return is_sound;
}

static ExitStatus check_report_options(const Arguments *arguments) {
    static const char *const allowed[] = {"report", "json", "sprt", "quiet"};
    const char *misplaced =
        arguments->choices.setting_count > 0 ? arguments->choices.settings[0].key : NULL;
    for (size_t i = 0; i < arguments->given_count; i++) {
        bool is_allowed = false;
        for (size_t j = 0; j < COUNT_OF(allowed); j++)
            is_allowed |= strcmp(arguments->given[i].key, allowed[j]) == 0;
        if (!is_allowed) misplaced = arguments->given[i].key;
    }
    if (misplaced != NULL)
        return arguments_refuse(arguments, "--report plays nothing, so takes no --%s", misplaced);
    if (arguments->operand_count == 0) return arguments_refuse(arguments, "--report needs FILE...");
    return EXIT_DONE;
}

static ExitStatus report(const Arguments *arguments, Tally *tally) {
    if (check_report_options(arguments) != EXIT_DONE) return EXIT_BAD_USAGE;
    const char *asked = arguments_text(arguments, "sprt");
    Sprt sprt;
    Error error;
    if (asked != NULL && sprt_parse(asked, &sprt, &error) != STATUS_OK)
        return refuse(arguments, &error);

    bool is_sound = true;
    for (int32_t i = 0; i < arguments->operand_count; i++)
        is_sound &= count_file(tally, arguments->operands[i]);
    if (tally->games == 0) {
        if (is_sound) report_error(NULL, 0, "there are no games to report");
        return EXIT_BAD_INPUT;
    }
    for (int32_t i = 0; i < tally->ledger_count; i++)
        is_sound &=
            ledger_audit(&tally->ledgers[i], tally->ledger_count > 1, report_error, report_warning);

    int32_t places[MAX_CONTESTANTS];
    if (asked != NULL && tally_places(tally, places) != 2)
        return arguments_refuse(arguments, "--sprt needs exactly two players");
    Summary summary = {.tally = tally, .sprt = asked != NULL ? &sprt : NULL};
    if (asked == NULL && tally->ledger_count == 1 && tally->ledgers[0].has_sprt)
        summary.sprt = &tally->ledgers[0].sprt;
    return print_summary(arguments, &summary) == EXIT_DONE && is_sound ? EXIT_DONE : EXIT_BAD_INPUT;
}

static ExitStatus run(const Arguments *arguments) {
    Match match = {.arguments = arguments};
    const ExitStatus status =
        arguments_has(arguments, "report") ? report(arguments, &match.tally) : play(&match);
    tally_free(&match.tally);
    opening_file_free(&match.openings);
    free(match.players);
    /* Dying of the signal tells a script or a scheduler that the match is unfinished. */
    if (caught_signal != 0 && report_flush()) (void)raise(caught_signal);
    return status;
}

const Command match_command = {
    .name = "match",
    .operands = "PLAYER PLAYER...",
    .summary = "Play engines against each other, and rate them",
    .description =
        "A PLAYER is a list of settings, such as name=deep,depth=6 or level=3; one of random,\n"
        "attacker, defender, minimax and alphabeta; or another program, such as\n"
        "cmd=./engine,protocol=keyvalue,depth=4 or cmd=./pbrain-x,protocol=gomocup,time=100.\n"
        "An engine setting given as an option holds for each player that lacks it. Three or\n"
        "more players play a round robin. Each opening is played with both colours.\n",
    .example = "  pentad match name=deep,depth=6 depth=4 --games 200 --jobs 2 --out games.pgn\n"
               "  pentad match --report games.pgn\n",
    .max_operands = OPERANDS_UNLIMITED,
    .options = options,
    .option_count = COUNT_OF(options),
    .takes_settings = true,
    .run = run,
};
