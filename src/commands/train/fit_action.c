#include "commands/train/fit_action.h"

#include <stdlib.h>

#include "cli/output_file.h"
#include "commands/train/actions.h"
#include "commands/train/setup.h"

static void print_epoch(int32_t epoch, Losses fitted, Losses held_out) {
    fprintf(stderr, "epoch %d: cross-entropy of chances %.4f, of moves %.4f", epoch,
            loss_mean(fitted.value), loss_mean(fitted.policy));
    if (held_out.value.count > 0)
        fprintf(stderr, "; held out %.4f and %.4f", loss_mean(held_out.value),
                loss_mean(held_out.policy));
    fputc('\n', stderr);
}

bool fit_read_epochs(const Arguments *arguments, FitConfig *config) {
    enum { USUAL_EPOCHS = 6, MOST_EPOCHS = 1000 };
    int64_t epochs = USUAL_EPOCHS;
    const bool is_read = arguments_integer(arguments, "epochs", 1, MOST_EPOCHS, &epochs);
    config->epochs = (int32_t)epochs;
    return is_read;
}

bool fit_read_file(const char *path, Dataset *dataset) {
    Error error;
    if (dataset_read(dataset, path, &error) != STATUS_OK) {
        (void)message_failure(path, &error);
        return false;
    }
    if (dataset->cut_line > 0)
        message_warning(path, dataset->cut_line,
                        "leaving out a row that has no line end, and so may be cut short");
    return true;
}

bool fit_read_operands(const Arguments *arguments, Dataset *dataset) {
    for (int32_t i = 1; i < arguments->operand_count; i++)
        if (!fit_read_file(arguments->operands[i], dataset)) return false;
    return true;
}

/* The file is opened first, so that a bad path costs no fit. */
bool fit_into(const char *path, const Dataset *dataset, FitConfig config) {
    config.on_epoch = print_epoch;
    OutputFile file;
    if (!output_file_open(&file, path)) return false;
    Error error;
    Model *model = weights_file_new();
    const Status status =
        model == NULL ? error_no_memory(&error) : fit_model(dataset, &config, model, &error);
    if (status == STATUS_OK) {
        fwrite(model, sizeof *model, 1, file.stream);
    } else {
        message_error(NULL, 0, "%s", error.message);
        output_file_discard(&file);
    }
    weights_file_free(model);
    return status == STATUS_OK && output_file_commit(&file);
}

ExitStatus train_fit(const Arguments *arguments) {
    FitConfig config = {0};
    if (!fit_read_epochs(arguments, &config)) return EXIT_BAD_USAGE;
    TrainSetup setup;
    Dataset dataset = {0};
    ExitStatus status = train_setup_open(&setup, arguments, 1, 1);
    if (status == EXIT_DONE && !fit_read_operands(arguments, &dataset)) status = EXIT_BAD_INPUT;
    if (status == EXIT_DONE) {
        config.threads = setup.jobs;
        config.seed = (uint64_t)setup.settings.seed;
        if (arguments_has(arguments, "refine"))
            config.start = settings_model(&setup.settings, dataset.rules);
        if (!fit_into(arguments_text(arguments, "out"), &dataset, config)) status = EXIT_BAD_INPUT;
    }
    dataset_free(&dataset);
    train_setup_close(&setup);
    return status;
}
