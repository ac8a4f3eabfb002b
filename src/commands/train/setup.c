#include "commands/train/setup.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "api/engine.h"
#include "base/text.h"
#include "rules/game.h"

/* Each setting that is not at its default, in the table's order. */
static void describe(TrainSetup *setup) {
    char *text = setup->description;
    const size_t size = sizeof setup->description;
    const Model *model = settings_model(&setup->settings, setup->rules);
    (void)snprintf(text, size, "rules=%s, size=%d, weights=%016" PRIx64,
                   rules_variant(setup->rules)->name, setup->rules.size, model->checksum);
    for (size_t i = 0; settings_row(i) != NULL; i++) {
        char item[64];
        if (settings_spell(&setup->settings, i, item, sizeof item))
            text_add_to_list(text, size, item);
    }
}

ExitStatus train_setup_open(TrainSetup *setup, const Arguments *arguments, int64_t usual_nodes,
                            int64_t usual_jobs) {
    const EngineOptions *engine_options = &arguments->engine_options;
    int64_t jobs = min64(usual_jobs, MAX_PARALLEL_THREADS);
    Error error;
    memset(setup, 0, sizeof *setup);
    if (!arguments_integer(arguments, "jobs", 1, MAX_PARALLEL_THREADS, &jobs))
        return EXIT_BAD_USAGE;
    if (rules_parse(engine_options->rules, engine_options->size, "free", &setup->rules, &error) !=
        STATUS_OK)
        return train_setup_fail(setup, NULL, &error);
    setup->engine = engine_new(&engine_options->settings, &error);
    if (setup->engine == NULL) return train_setup_fail(setup, NULL, &error);
    setup->settings = *engine_settings(setup->engine);
    if (!settings_have_limit(&setup->settings)) setup->settings.nodes = usual_nodes;
    describe(setup);
    for (; setup->jobs < jobs; setup->jobs++) {
        for (int32_t i = 0; i < MOST_SEARCHERS; i++) {
            setup->searchers[setup->jobs][i] = searcher_new();
            if (setup->searchers[setup->jobs][i] != NULL) continue;
            message_error(NULL, 0, "out of memory");
            return EXIT_BAD_INPUT;
        }
    }
    progress_start(&setup->progress, PROGRESS_USUAL_PACE);
    return EXIT_DONE;
}

void train_setup_vary(TrainSetup *setup, const Model *model, int64_t seed) {
    setup->settings.model = model;
    setup->settings.seed = seed;
    describe(setup);
}

void train_setup_close(TrainSetup *setup) {
    progress_clear(&setup->progress);
    for (int32_t job = 0; job < MAX_PARALLEL_THREADS; job++)
        for (int32_t i = 0; i < MOST_SEARCHERS; i++)
            searcher_free(setup->searchers[job][i]);
    pentad_engine_free(setup->engine);
}

ExitStatus train_setup_fail(TrainSetup *setup, const char *path, const Error *error) {
    progress_clear(&setup->progress);
    message_error(path, error->line, "%s", error->message);
    return EXIT_BAD_INPUT;
}
