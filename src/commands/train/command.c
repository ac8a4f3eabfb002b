/* command.c: `pentad train`. */
#include <string.h>

#include "base/numbers.h"
#include "cli/commands.h"
#include "cli/outputs.h"
#include "commands/train/actions.h"

static const Option options[] = {
    {"out", "FILE", "play: the games to write; fit: the weights"},
    {"games", "N", "play: how many, all shards together; 1000 by default"},
    {"jobs", "N", "play: games at a time"},
    {"shard", "K/N", "play: only part K of N"},
    {"resume", NULL, "play: add the games that --out still lacks"},
    {"epochs", "N", "fit: passes over the games; 6 by default"},
    {"refine", NULL, "fit: go on from --weights, or the built-in ones, not from random ones"},
    {"json", NULL, "check: print one JSON object"},
};

static ExitStatus run(const Arguments *arguments) {
    static const struct {
        const char *name;
        ExitStatus (*run)(const Arguments *arguments);
        bool takes_files, needs_out;
        OutputKind out;
    } steps[] = {
        {"play", train_play, false, true, OUTPUT_APPENDED},
        {"fit", train_fit, true, true, OUTPUT_REPLACED},
        {"check", train_check, true, .needs_out = false},
    };
    const char *name = arguments->operands[0];
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        if (strcmp(name, steps[i].name) != 0) continue;
        if (steps[i].takes_files != (arguments->operand_count > 1))
            return arguments_refuse(arguments, "%s takes %s", name,
                                    steps[i].takes_files ? "files of games" : "no FILE");
        if (steps[i].needs_out != arguments_has(arguments, "out"))
            return arguments_refuse(arguments, "%s %s --out", name,
                                    steps[i].needs_out ? "needs" : "takes no");
        const ExitStatus status =
            outputs_claim(arguments, OUTPUT_OPTIONS("out"), steps[i].out, arguments->operands + 1,
                          arguments->operand_count - 1);
        return status == EXIT_DONE ? steps[i].run(arguments) : status;
    }
    return arguments_refuse(arguments, "unknown step '%.40s' (known: play, fit, check)", name);
}

const Command train_command = {
    .name = "train",
    .operands = "play|fit|check [FILE...]",
    .summary = "Learn an evaluation from the engine's own games",
    .description =
        "play    writes games of self-play, at 2000 nodes a move unless a limit is given.\n"
        "fit     turns such games into a weights file, for --weights.\n"
        "check   tells how well the engine predicts the moves and results of any games.\n",
    .example = "  pentad train play --games 10000 --jobs 2 --out round1.tsv\n"
               "  pentad train fit round1.tsv --out round1.weights\n"
               "  pentad match weights=round1.weights eval=tuned --nodes 10000\n",
    .min_operands = 1,
    .max_operands = OPERANDS_UNLIMITED,
    .options = options,
    .option_count = COUNT_OF(options),
    .takes_rules = true,
    .takes_settings = true,
    .run = run,
};
