/* check.c: `pentad train check`. */
#include <inttypes.h>
#include <stdio.h>

#include "cli/game_file.h"
#include "commands/train/actions.h"
#include "commands/train/calibration.h"
#include "commands/train/setup.h"
#include "output/json.h"

static bool check_file(TrainSetup *setup, const Arguments *arguments, const char *path,
                       Calibration *calibration) {
    GameFile file;
    bool is_good = game_file_open(&file, path, &arguments->engine_options);
    for (const Record *game = NULL; is_good && (game = game_file_next(&file)) != NULL;) {
        Error error;
        is_good = calibration_add(calibration, setup->searchers[0][0], &setup->settings, game,
                                  &error) == STATUS_OK;
        if (!is_good) (void)train_setup_fail(setup, path, &error);
        progress_show(&setup->progress, "%" PRId64 " games", calibration->games);
    }
    is_good = is_good && !file.has_failed;
    game_file_close(&file);
    return is_good;
}

static double mean(double sum, int64_t count) {
    return count > 0 ? sum / (double)count : 0;
}

static int64_t rated_positions(const Calibration *calibration) {
    return (int64_t)(calibration->by_rating.used / sizeof(Observation));
}

static json_t *rated_json(const Calibration *calibration) {
    const int64_t positions = rated_positions(calibration);
    double weights[MOST_TERMS];
    if (positions == 0) return json_null();
    regression_fit(&calibration->by_rating, weights);
    return json_pack("{sI sf s[ffff]}", "positions", (json_int_t)positions, "cross_entropy",
                     mean(calibration->rated_surprise, positions), "best_weights", weights[0],
                     weights[1], weights[2], weights[3]);
}

static bool print_json(const Calibration *calibration) {
    json_t *bins = json_array();
    for (const Bin *bin = calibration->bins; bin < calibration->bins + CALIBRATION_BINS; bin++)
        bins = json_with_item(bins, json_pack("{sI sf sf}", "positions", (json_int_t)bin->count,
                                              "predicted", mean(bin->predicted, bin->count),
                                              "scored", mean(bin->scored, bin->count)));
    return json_print_line(
        json_pack("{sI sI sf sf sf so sf so}", "games", (json_int_t)calibration->games, "positions",
                  (json_int_t)calibration->positions, "same_move",
                  mean((double)calibration->same_moves, calibration->positions), "cross_entropy",
                  mean(calibration->surprise, calibration->positions), "miscalibration",
                  calibration_miscalibration(calibration), "bins", bins, "best_scale",
                  calibration_best_scale(calibration), "rated", rated_json(calibration)));
}

static void print_text(const Calibration *calibration) {
    printf("%" PRId64 " games, %" PRId64 " positions without a proof\n", calibration->games,
           calibration->positions);
    printf("Same move:       %.1f%%\n",
           100 * mean((double)calibration->same_moves, calibration->positions));
    printf("Cross-entropy:   %.4f (a coin has 0.6931)\n",
           mean(calibration->surprise, calibration->positions));
    printf("Miscalibration:  %.1f%%\n", 100 * calibration_miscalibration(calibration));
    printf("Best scale:      %.0f\n", calibration_best_scale(calibration));
    if (rated_positions(calibration) > 0)
        printf("By rating:       cross-entropy %.4f, in %" PRId64
               " positions with or without a proof\n",
               mean(calibration->rated_surprise, rated_positions(calibration)),
               rated_positions(calibration));
    printf("\nPositions  Predicted  Scored\n");
    for (const Bin *bin = calibration->bins; bin < calibration->bins + CALIBRATION_BINS; bin++)
        if (bin->count > 0)
            printf("%9" PRId64 "  %8.1f%%  %5.1f%%\n", bin->count,
                   100 * mean(bin->predicted, bin->count), 100 * mean(bin->scored, bin->count));
}

ExitStatus train_check(const Arguments *arguments) {
    enum { USUAL_NODES = 2000 };
    TrainSetup setup;
    Calibration calibration = {0};
    const ExitStatus status = train_setup_open(&setup, arguments, USUAL_NODES, 1);
    bool is_good = true;
    for (int32_t i = 1; i < arguments->operand_count && status == EXIT_DONE; i++)
        is_good &= check_file(&setup, arguments, arguments->operands[i], &calibration);
    train_setup_close(&setup);
    if (status != EXIT_DONE) return status;
    if (calibration.positions == 0 && is_good)
        message_error(NULL, 0, "no game has both a result and an unproved position");
    is_good &= calibration.positions > 0;
    if (calibration.positions > 0 && arguments_has(arguments, "json"))
        is_good &= print_json(&calibration);
    else if (calibration.positions > 0)
        print_text(&calibration);
    calibration_free(&calibration);
    return is_good ? EXIT_DONE : EXIT_BAD_INPUT;
}
