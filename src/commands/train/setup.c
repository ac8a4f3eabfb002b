#include "commands/train/setup.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "api/private.h"
#include "base/text.h"

/* Each setting that is not at its default, in the table's order. */
static void describe(Workbench *bench) {
    char *text = bench->description;
    const size_t size = sizeof bench->description;
    const Model *model = bench->settings.model;
    if (model == NULL) model = weights_file_built_in(family_of(bench->rules.id));
    (void)snprintf(text, size, "rules=%s, size=%d, weights=%016" PRIx64,
                   rules_variant(bench->rules)->name, bench->rules.size, model->checksum);
    for (size_t i = 0; settings_row(i) != NULL; i++) {
        char item[64];
        if (settings_spell(&bench->settings, i, item, sizeof item))
            text_add_to_list(text, size, item);
    }
}

ExitStatus workbench_open(Workbench *bench, const Arguments *arguments, int64_t usual_nodes) {
    const Choices *choices = &arguments->choices;
    int64_t jobs = 1;
    Error error;
    PentadError failure;
    memset(bench, 0, sizeof *bench);
    if (!arguments_integer(arguments, "jobs", 1, MAX_PARALLEL_THREADS, &jobs))
        return EXIT_BAD_USAGE;
    if (rules_parse(choices->rules, choices->size, "free", &bench->rules, &error) != STATUS_OK)
        return workbench_fail(bench, NULL, &error);
    bench->engine = choices_new_engine(choices, &failure);
    if (bench->engine == NULL) {
        report_error(NULL, 0, "%s", failure.message);
        return EXIT_BAD_INPUT;
    }
    bench->settings = *api_settings(bench->engine);
    if (!settings_have_limit(&bench->settings)) bench->settings.nodes = usual_nodes;
    describe(bench);
    for (; bench->jobs < jobs; bench->jobs++) {
        for (int32_t i = 0; i < MOST_SEARCHERS; i++) {
            bench->searchers[bench->jobs][i] = searcher_new();
            if (bench->searchers[bench->jobs][i] != NULL) continue;
            report_error(NULL, 0, "out of memory");
            return EXIT_BAD_INPUT;
        }
    }
    ticker_start(&bench->ticker);
    return EXIT_DONE;
}

void workbench_close(Workbench *bench) {
    ticker_clear(&bench->ticker);
    for (int32_t job = 0; job < MAX_PARALLEL_THREADS; job++)
        for (int32_t i = 0; i < MOST_SEARCHERS; i++)
            searcher_free(bench->searchers[job][i]);
    pentad_engine_free(bench->engine);
}

ExitStatus workbench_fail(Workbench *bench, const char *path, const Error *error) {
    ticker_clear(&bench->ticker);
    report_error(path, error->line, "%s", error->message);
    return EXIT_BAD_INPUT;
}
