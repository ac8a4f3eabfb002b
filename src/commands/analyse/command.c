/* command.c: `pentad analyse`. */
#include "base/numbers.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "commands/analyse/analyse.h"

static const Option options[] = {
    {"lines", "N", "show the N best moves"},
    {"move", "M", "ask \"why not M?\""},
    {"ply", "N", "take the position after N moves"},
    {"json", NULL, "print one JSON object for each game"},
    {"svg", NULL, "draw the position, its threats and the best line as SVG"},
};

static ExitStatus run(const Arguments *arguments) {
    int64_t lines = 1;
    int64_t ply = ANALYSE_LAST_PLY;
    if (!arguments_integer(arguments, "lines", 1, PENTAD_MAX_SIZE * PENTAD_MAX_SIZE, &lines) ||
        !arguments_integer(arguments, "ply", 0, PENTAD_MAX_MOVES, &ply))
        return EXIT_BAD_USAGE;
    const AnalyseOptions chosen = {
        .engine_options = arguments->engine_options,
        .searches = !arguments->has_depth_zero,
        .prints_json = arguments_has(arguments, "json"),
        .draws_svg = arguments_has(arguments, "svg"),
        .lines = (int32_t)lines,
        .ply = (int32_t)ply,
        .move = arguments_text(arguments, "move"),
    };
    if (chosen.move != NULL && !chosen.searches)
        return arguments_refuse(arguments, "--move needs a search, which --depth 0 rules out");
    if (chosen.draws_svg && chosen.prints_json)
        return arguments_refuse(arguments, "give --svg or --json, not both");
    return analyse_files(&chosen, arguments->operands, arguments->operand_count);
}

const Command analyse_command = {
    .name = "analyse",
    .alias = "analyze",
    .operands = "FILE...",
    .summary = "Show the board, threats and best lines of a position",
    .description =
        "A FILE holds the protocol, a list of moves, a diagram, a table, or any game file that\n"
        "'pentad convert' reads; '-' is standard input. --depth 0 shows it without a search.\n"
        "Ctrl-C stops the search and prints the best so far.\n",
    .example = "  echo 'K10 L9 N10 J7' | pentad analyse - --lines 3 --move M10\n",
    .min_operands = 1,
    .max_operands = OPERANDS_UNLIMITED,
    .options = options,
    .option_count = COUNT_OF(options),
    .takes_rules = true,
    .takes_settings = true,
    .takes_depth_zero = true,
    .run = run,
};
