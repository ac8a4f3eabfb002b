/* fit_action.c: `pentad train fit`. */
#include <stdlib.h>

#include "cli/output_file.h"
#include "commands/train/actions.h"
#include "commands/train/fit.h"
#include "commands/train/setup.h"

static void print_epoch(int32_t epoch, Losses fitted, Losses held_out) {
    fprintf(stderr, "epoch %d: cross-entropy of chances %.4f, of moves %.4f", epoch,
            loss_mean(fitted.value), loss_mean(fitted.policy));
    if (held_out.value.count > 0)
        fprintf(stderr, "; held out %.4f and %.4f", loss_mean(held_out.value),
                loss_mean(held_out.policy));
    fputc('\n', stderr);
}

static bool read_games(const Arguments *arguments, Dataset *dataset) {
    for (int32_t i = 1; i < arguments->operand_count; i++) {
        Error error;
        const char *path = arguments->operands[i];
        if (dataset_read(dataset, path, &error) != STATUS_OK) {
            (void)message_failure(path, &error);
            return false;
        }
        if (dataset->cut_line > 0)
            message_warning(path, dataset->cut_line,
                            "leaving out a row that has no line end, and so may be cut short");
    }
    return true;
}

/* The file is opened first, so that a bad path costs no fit. */
static bool fit_into(const char *path, const Dataset *dataset, const FitConfig *config) {
    OutputFile file;
    if (!output_file_open(&file, path)) return false;
    Error error;
    Model *model = malloc(sizeof *model);
    const Status status =
        model == NULL ? error_no_memory(&error) : fit_model(dataset, config, model, &error);
    if (status == STATUS_OK) {
        fwrite(model, sizeof *model, 1, file.stream);
    } else {
        message_error(NULL, 0, "%s", error.message);
        output_file_discard(&file);
    }
    free(model);
    return status == STATUS_OK && output_file_commit(&file);
}

ExitStatus train_fit(const Arguments *arguments) {
    enum { USUAL_EPOCHS = 6, MOST_EPOCHS = 1000 };
    int64_t epochs = USUAL_EPOCHS;
    if (!arguments_integer(arguments, "epochs", 1, MOST_EPOCHS, &epochs)) return EXIT_BAD_USAGE;
    TrainSetup setup;
    Dataset dataset = {0};
    ExitStatus status = train_setup_open(&setup, arguments, 1);
    if (status == EXIT_DONE && !read_games(arguments, &dataset)) status = EXIT_BAD_INPUT;
    if (status == EXIT_DONE) {
        const Model *known = settings_model(&setup.settings, dataset_game(&dataset, 0)->rules);
        const FitConfig config = {(int32_t)epochs, (uint64_t)setup.settings.seed,
                                  arguments_has(arguments, "refine") ? known : NULL, print_epoch};
        if (!fit_into(arguments_text(arguments, "out"), &dataset, &config)) status = EXIT_BAD_INPUT;
    }
    dataset_free(&dataset);
    train_setup_close(&setup);
    return status;
}
