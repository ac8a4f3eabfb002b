/* command.c: `pentad train`. */
#include <string.h>

#include "base/numbers.h"
#include "cli/commands.h"
#include "cli/outputs.h"
#include "commands/train/actions.h"

static const Option options[] = {
    {"out", "FILE", "play: the games to write; fit: the weights; generation: a folder"},
    {"games", "N", "how many to play, all shards together; 1000, or 20000 in a generation"},
    {"branches", "N", "positions from inside each search to search too; 0, or 2 in a generation"},
    {"jobs", "N", "threads; 1, or one for each processor in a generation"},
    {"shard", "K/N", "only play, and only part K of N"},
    {"resume", NULL, "play: add the games that --out still lacks"},
    {"epochs", "N", "passes of a fit over the games; 6 by default"},
    {"refine", NULL, "fit: go on from --weights, or the built-in ones, not from random ones"},
    {"generations", "N", "generation: how many to run; 1 by default"},
    {"sprt", "ELO0,ELO1", "generation: the test that new weights must pass; 0,15 by default"},
    {"test-games", "N", "generation: the most games in that test; 4000 by default"},
    {"test-nodes", "N", "generation: the nodes of a move in it; 10000 by default"},
    {"json", NULL, "check, generation: print JSON"},
};

typedef enum { FILES_NONE, FILES_SOME, FILES_ANY } Files;
typedef enum { OUT_NONE, OUT_APPENDED, OUT_REPLACED, OUT_FOLDER } Out;

typedef struct {
    const char *name;
    ExitStatus (*run)(const Arguments *arguments);
    Files files;
    Out out;
} TrainStep;

static ExitStatus run_step(const Arguments *arguments, const TrainStep *step) {
    if (step->files != FILES_ANY && (step->files == FILES_SOME) != (arguments->operand_count > 1))
        return arguments_refuse(arguments, "%s takes %s", step->name,
                                step->files == FILES_SOME ? "files of games" : "no FILE");
    if ((step->out != OUT_NONE) != arguments_has(arguments, "out"))
        return arguments_refuse(arguments, "%s %s --out", step->name,
                                step->out != OUT_NONE ? "needs" : "takes no");
    if (step->out == OUT_FOLDER) return step->run(arguments);
    const ExitStatus status =
        outputs_claim(arguments, OUTPUT_OPTIONS("out"),
                      step->out == OUT_APPENDED ? OUTPUT_APPENDED : OUTPUT_REPLACED,
                      arguments->operands + 1, arguments->operand_count - 1);
    return status == EXIT_DONE ? step->run(arguments) : status;
}

static ExitStatus run(const Arguments *arguments) {
    static const TrainStep steps[] = {
        {"generation", train_generation, FILES_ANY, OUT_FOLDER},
        {"play", train_play, FILES_NONE, OUT_APPENDED},
        {"fit", train_fit, FILES_SOME, OUT_REPLACED},
        {"check", train_check, FILES_SOME, OUT_NONE},
    };
    const char *name = arguments->operands[0];
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        if (strcmp(name, steps[i].name) == 0) return run_step(arguments, &steps[i]);
    return arguments_refuse(arguments, "unknown step '%.40s' (known: generation, play, fit, check)",
                            name);
}

const Command train_command = {
    .name = "train",
    .operands = "generation|play|fit|check [FILE...]",
    .summary = "Learn an evaluation from the engine's own games",
    .description =
        "generation  plays, fits, tests the new weights and, if they are better, promotes them\n"
        "            to best.weights in the folder --out. Run again, it goes on from there.\n"
        "play        writes games of self-play, at 2000 nodes a move unless a limit is given.\n"
        "fit         turns such games into a weights file, for --weights.\n"
        "check       tells how well the engine predicts the moves and results of any games.\n",
    .example = "  pentad train generation --out run --generations 5\n"
               "  pentad train play --games 10000 --branches 2 --jobs 2 --out round1.tsv\n"
               "  pentad train fit round1.tsv --refine --out round1.weights\n",
    .min_operands = 1,
    .max_operands = OPERANDS_UNLIMITED,
    .options = options,
    .option_count = COUNT_OF(options),
    .takes_rules = true,
    .takes_settings = true,
    .run = run,
};
