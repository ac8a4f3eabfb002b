/* tune_command.c: `pentad tune`. */
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/output_file.h"
#include "cli/outputs.h"
#include "commands/train/setup.h"
#include "commands/train/spsa.h"
#include "output/json.h"

enum { USUAL_NODES = 10000, USUAL_GAMES = 10000, MOST_GAMES = 100000000 };

static const Option options[] = {
    {"games", "N", "how many to play; 10000 by default"},
    {"jobs", "N", "games at a time, of which 16 are of use"},
    {"out", "FILE", "keep the state of the run here"},
    {"resume", NULL, "go on from --out"},
    {"json", NULL, "print one JSON object"},
};

typedef struct {
    TrainSetup setup;
    Spsa spsa;
    int32_t leads[PAIRS_PER_ROUND];
} Tuning;

static Status play_task(void *context, int32_t thread, int64_t task, Error *error) {
    Tuning *tuning = context;
    const TrainSetup *setup = &tuning->setup;
    return spsa_play(&tuning->spsa, &setup->settings, setup->rules, setup->searchers[thread],
                     tuning->spsa.pairs_played + task, &tuning->leads[task], error);
}

static Status resume(Tuning *tuning, const char *path, bool is_wanted, Error *error) {
    FILE *file = fopen(path, "re");
    if (file == NULL) return errno == ENOENT ? STATUS_OK : error_from_errno(error);
    const Status status =
        is_wanted ? spsa_read(&tuning->spsa, tuning->setup.description, file, error)
                  : error_set(error, STATUS_IO, "the file exists; --resume goes on from it");
    (void)fclose(file);
    return status;
}

static bool save(const Tuning *tuning, const char *path) {
    OutputFile file;
    if (!output_file_open(&file, path)) return false;
    spsa_write(&tuning->spsa, tuning->setup.description, file.stream);
    return output_file_commit(&file);
}

static ExitStatus tune(Tuning *tuning, const Arguments *arguments) {
    Spsa *spsa = &tuning->spsa;
    TrainSetup *setup = &tuning->setup;
    const char *path = arguments_text(arguments, "out");
    Error error;
    if (path != NULL &&
        resume(tuning, path, arguments_has(arguments, "resume"), &error) != STATUS_OK)
        return train_setup_fail(setup, path, &error);
    for (const int64_t before = spsa->pairs_played; spsa->pairs_played < spsa->pairs_wanted;) {
        const int64_t pairs = min64(PAIRS_PER_ROUND, spsa->pairs_wanted - spsa->pairs_played);
        if (parallel_run(setup->jobs, pairs, play_task, tuning, &error) != STATUS_OK)
            return train_setup_fail(setup, NULL, &error);
        for (int64_t i = 0; i < pairs; i++)
            spsa_learn(spsa, &setup->settings, tuning->leads[i]);
        if (path != NULL && !save(tuning, path)) return EXIT_BAD_INPUT;
        progress_count(&setup->progress, 2 * (spsa->pairs_played - before),
                       2 * (spsa->pairs_wanted - before), "games");
    }
    return EXIT_DONE;
}

static bool print_values(const Spsa *spsa, bool as_json) {
    json_t *values = as_json ? json_object() : NULL;
    for (int32_t i = 0; i < spsa->tuned_count; i++) {
        const char *key = settings_row(spsa->tuned[i].row)->key;
        const int64_t value = spsa_value(&spsa->tuned[i]);
        if (as_json)
            values = json_with_field(values, key, json_integer(value));
        else
            printf("%s=%" PRId64 "%c", key, value, i + 1 < spsa->tuned_count ? ',' : '\n');
    }
    return !as_json ||
           json_print_line(json_pack("{sI so}", "games", 2 * (json_int_t)spsa->pairs_played,
                                     "settings", values));
}

static ExitStatus choose_tuned(Tuning *tuning, const Arguments *arguments) {
    Error error;
    if (arguments->operand_count == 0)
        spsa_add_search_tuned(&tuning->spsa, &tuning->setup.settings);
    for (int32_t i = 0; i < arguments->operand_count; i++)
        if (spsa_add_tuned(&tuning->spsa, &tuning->setup.settings, arguments->operands[i],
                           &error) != STATUS_OK)
            return arguments_refuse(arguments, "%s", error.message);
    return EXIT_DONE;
}

static ExitStatus run(const Arguments *arguments) {
    int64_t games = USUAL_GAMES;
    if (!arguments_integer(arguments, "games", 2, MOST_GAMES, &games)) return EXIT_BAD_USAGE;
    if (arguments_has(arguments, "resume") && !arguments_has(arguments, "out"))
        return arguments_refuse(arguments, "--resume needs --out");
    Tuning tuning = {.spsa = {.pairs_wanted = (games + 1) / 2}};
    ExitStatus status = train_setup_open(&tuning.setup, arguments, USUAL_NODES, 1);
    if (status == EXIT_DONE) status = choose_tuned(&tuning, arguments);
    if (status == EXIT_DONE)
        status = outputs_claim(arguments, OUTPUT_OPTIONS("out"), OUTPUT_REPLACED, NULL, 0);
    if (status == EXIT_DONE) status = tune(&tuning, arguments);
    train_setup_close(&tuning.setup);
    if (status == EXIT_DONE && !print_values(&tuning.spsa, arguments_has(arguments, "json")))
        status = EXIT_BAD_INPUT;
    return status;
}

const Command tune_command = {
    .name = "tune",
    .operands = "[KEY[:STEP]...]",
    .summary = "Tune search or evaluation parameters by SPSA",
    .description =
        "Each KEY starts at its default, or at the value given as an option, and is tried a STEP\n"
        "either way: a quarter of that value by default. With no KEY, all of the search's margins\n"
        "are tuned. A move gets 10000 nodes unless a limit is given. The result is printed as a\n"
        "player for 'pentad match', which should confirm it.\n",
    .example = "  pentad tune razor-margin move-growth:4 --games 4000 --jobs 2 --out tuning.txt\n",
    .max_operands = MAX_TUNED,
    .options = options,
    .option_count = COUNT_OF(options),
    .takes_rules = true,
    .takes_settings = true,
    .run = run,
};
