/* command.c: `pentad match`, its options and the playing of a match. */

#include <unistd.h>

#include "base/numbers.h"
#include "cli/commands.h"
#include "cli/outputs.h"
#include "cli/signals.h"
#include "commands/match/match.h"

static const Option options[] = {
    {"games", "N", "games for each pair of players (100; with --sprt, until it decides)"},
    {"rules", "LIST", "variants to go through, or 'all' (standard; gomoku if a brain plays)"},
    {"boardsize", "LIST", "board sizes to go through"},
    {"boardwidth", "LIST", "the same"},
    {"opening", "LIST", "opening rules, if not each variant's own"},
    {"openings", "FILE", "play these openings, one list of moves a line"},
    {"offsets", NULL, "pairs in that file count from the centre"},
    {"shuffle", NULL, "take them in an order drawn from the seed"},
    {"mirror", NULL, "turn or mirror them each time the file is used up"},
    {"opening-moves", "N", "length of the openings made from the seed (6; 0 in a swap)"},
    {"make-openings", "N", "print N openings that a search finds even, without playing"},
    {"lead", "SCORE", "the greatest lead that counts as even there (200)"},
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
    MatchSetup setup;
    Standings standings;
} Match;

static Status resume_game(const GameResult *game_result, void *context, Error *error) {
    Match *match = context;
    if (match_plan_check_result(&match->setup.plan, game_result, error) != STATUS_OK)
        return error->cause;
    return standings_add(&match->standings, game_result, error);
}

static ExitStatus play_games(Match *match, PgnLog *pgn_log) {
    Progress progress = {0};
    if (!arguments_has(match->setup.arguments, "quiet"))
        progress_start(&progress, (ProgressPace){.log = 30000});
    const RunOrder order = {
        .plan = &match->setup.plan,
        .standings = &match->standings,
        .pgn_log = pgn_log,
        .progress = &progress,
        .jobs = match->setup.jobs,
        .stop = signals_flag(),
        .warn = message_warning,
    };
    signals_catch(SIGNALS_ENDING);
    RunCost cost;
    Error error;
    const bool has_failed = runner_run(&order, &cost, &error) != STATUS_OK;
    if (has_failed) (void)message_failure(NULL, &error);
    if (has_failed && match->standings.games == 0) return EXIT_BAD_INPUT;
    if (signals_caught() != 0)
        message_warning(NULL, 0, "interrupted%s", pgn_log ? "; --resume plays the rest" : "");
    const MatchLabel *label = &match->setup.plan.label;
    const Summary summary = {&match->standings, label->has_sprt ? &label->sprt : NULL,
                             cost.games > 0 ? &cost : NULL};
    const ExitStatus status = match_print_summary(match->setup.arguments, &summary);
    return has_failed ? EXIT_BAD_INPUT : status;
}

/* A program that is missing would otherwise show only once games have replaced those in --out. */
static ExitStatus check_files(const MatchSetup *setup) {
    const Arguments *arguments = setup->arguments;
    ExitStatus status = outputs_claim(arguments, OUTPUT_OPTIONS("out"), OUTPUT_APPENDED, NULL, 0);
    if (status == EXIT_DONE) status = outputs_spare(arguments_text(arguments, "openings"));
    for (int32_t i = 0; i < arguments->operand_count && status == EXIT_DONE; i++) {
        const PlayerSpec *player = &setup->players[i];
        Error error;
        status = outputs_spare_settings(&player->list);
        for (char *const *word = player->argv; *word != NULL && status == EXIT_DONE; word++)
            if (access(*word, F_OK) == 0) status = outputs_spare(*word);
        if (status == EXIT_DONE && player->argv[0] != NULL &&
            process_find(player->argv[0], &error) != STATUS_OK)
            status = message_failure(NULL, &error);
    }
    return status;
}

static ExitStatus play(Match *match) {
    const Arguments *arguments = match->setup.arguments;
    const char *path = arguments_text(arguments, "out");
    if (path == NULL) return play_games(match, NULL);

    const AppendMode mode = arguments_has(arguments, "resume")      ? APPEND_RESUME
                            : arguments_has(arguments, "overwrite") ? APPEND_OVERWRITE
                                                                    : APPEND_NEW;
    PgnLog pgn_log;
    Error error;
    if (pgn_log_open(&pgn_log, path, mode, resume_game, match, &error) != STATUS_OK)
        return message_failure(path, &error);
    const ExitStatus status = play_games(match, &pgn_log);
    return pgn_log_close(&pgn_log, &error) == STATUS_OK ? status : message_failure(NULL, &error);
}

static ExitStatus run(const Arguments *arguments) {
    if (arguments_has(arguments, "report")) return match_report(arguments);
    if (arguments_has(arguments, "make-openings")) return match_make_openings(arguments);
    Match match = {0};
    ExitStatus status = match_setup_read(&match.setup, arguments);
    if (status == EXIT_DONE) status = check_files(&match.setup);
    if (status == EXIT_DONE) status = play(&match);
    standings_free(&match.standings);
    match_setup_free(&match.setup);
    /* Dying of the signal tells a script or a scheduler that the match is unfinished. */
    if (signals_caught() != 0 && message_flush()) signals_obey();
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
               "  pentad match --report games.pgn\n"
               "  pentad match --make-openings 500 --jobs 2 >even.txt\n",
    .max_operands = OPERANDS_UNLIMITED,
    .options = options,
    .option_count = COUNT_OF(options),
    .takes_settings = true,
    .run = run,
};
