/* command.c: `pentad review`. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/cpu.h"
#include "base/numbers.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "commands/review/batch.h"

static const Option options[] = {
    [EXPORT_HTML] = {"html", "FILE", "save a web page with a board and a graph"},
    [EXPORT_PGN] = {"pgn", "FILE", "save the games as PGN, with comments and better lines"},
    [EXPORT_SGF] = {"sgf", "FILE", "likewise as SGF"},
    {"json", NULL, "print one JSON object for each game, and one to sum up a batch"},
    {"jobs", "N", "search N positions at a time; the default fills the processors"},
    {"quiet", NULL, "show no progress"},
};

static bool is_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    if (a == NULL || strcmp(a, "-") == 0 || strcmp(b, "-") == 0) return false;
    if (stat(a, &first) != 0 || stat(b, &second) != 0) return strcmp(a, b) == 0;
    return S_ISREG(first.st_mode) && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

/* Whether `path` exists, and lies somewhere below `folder`. */
static bool is_within(const char *folder, const char *path) {
    char outer[PATH_MAX];
    char inner[PATH_MAX];
    if (realpath(folder, outer) == NULL || realpath(path, inner) == NULL) return false;
    return strncmp(outer, inner, strlen(outer)) == 0 && inner[strlen(outer)] == '/';
}

/* An input is never replaced, since its bad games and those after a Ctrl-C would be lost. */
static ExitStatus choose_export(const Arguments *arguments, size_t kind, BatchOptions *chosen) {
    const char *option = options[kind].name;
    const char *path = arguments_text(arguments, option);
    if (path == NULL) return EXIT_DONE;
    if (path[0] == '\0') return arguments_refuse(arguments, "--%s needs a file's name", option);
    if (strcmp(path, "-") == 0) {
        if (chosen->printing != PRINT_TEXT)
            return arguments_refuse(arguments, "only one output can go to stdout");
        chosen->printing = PRINT_NOTHING;
    }
    for (int32_t i = 0; i < arguments->operand_count; i++)
        if (is_same_file(arguments->operands[i], path) ||
            (kind != EXPORT_HTML && is_within(arguments->operands[i], path)))
            return arguments_refuse(arguments, "--%s would replace the input '%.60s'", option,
                                    path);
    for (size_t other = 0; other < kind; other++)
        if (is_same_file(chosen->exports[other], path))
            return arguments_refuse(arguments, "--%s and --%s name the same file",
                                    options[other].name, option);
    chosen->exports[kind] = path;
    return EXIT_DONE;
}

static ExitStatus run(const Arguments *arguments) {
    const EngineOptions *engine_options = &arguments->engine_options;
    Error error;
    PentadEngine *engine = engine_new(&engine_options->settings, &error);
    if (engine == NULL) return message_failure(NULL, &error);
    const EngineLimits limits = engine_limits(engine);
    pentad_engine_free(engine);
    int64_t jobs = max64(min64(cpu_count() / limits.threads, REVIEW_MAX_JOBS), 1);
    if (!arguments_integer(arguments, "jobs", 1, REVIEW_MAX_JOBS, &jobs)) return EXIT_BAD_USAGE;
    if (limits.is_endless && limits.level == 0)
        return arguments_refuse(arguments, "--time infinite needs --depth or --nodes");
    BatchOptions chosen = {
        .engine_options = *engine_options,
        .jobs = (int32_t)jobs,
        .is_quiet = arguments_has(arguments, "quiet"),
        .printing = arguments_has(arguments, "json") ? PRINT_JSON : PRINT_TEXT,
    };
    for (size_t kind = 0; kind < EXPORT_COUNT; kind++)
        if (choose_export(arguments, kind, &chosen) != EXIT_DONE) return EXIT_BAD_USAGE;
    return batch_review(&chosen, arguments->operands, arguments->operand_count);
}

const Command review_command = {
    .name = "review",
    .operands = "FILE...",
    .summary = "Find the moves that decided a game",
    .description =
        "Judges every move of each game, and sums up a batch for each player. A limit is for each\n"
        "search, of which a move needs about two; the default is --nodes " REVIEW_DEFAULT_NODES
        ".\nA FILE of '-' is standard input or output. Ctrl-C finishes the current game roughly.\n",
    .example = "  pentad review games.pgn --nodes 1000000 --html review.html\n",
    .min_operands = 1,
    .max_operands = OPERANDS_UNLIMITED,
    .options = options,
    .option_count = COUNT_OF(options),
    .takes_rules = true,
    .takes_settings = true,
    .run = run,
};
