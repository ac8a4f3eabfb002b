/* check.c: `pentad train check`. */
#include <inttypes.h>
#include <stdio.h>

#include "cli/game_file.h"
#include "commands/train/actions.h"
#include "commands/train/calibration.h"
#include "commands/train/setup.h"
#include "output/json.h"

static bool check_file(Workbench *bench, const Arguments *arguments, const char *path,
                       Forecast *forecast) {
    GameFile file;
    bool is_good = game_file_open(&file, path, &arguments->choices);
    for (const Record *game = NULL; is_good && (game = game_file_next(&file)) != NULL;) {
        Error error;
        is_good = forecast_add(forecast, bench->searchers[0][0], &bench->settings, game, &error) ==
                  STATUS_OK;
        if (!is_good) (void)workbench_fail(bench, path, &error);
        ticker_show(&bench->ticker, "%" PRId64 " games", forecast->games);
    }
    is_good = is_good && !file.has_failed;
    game_file_close(&file);
    return is_good;
}

static double mean(double sum, int64_t count) {
    return count > 0 ? sum / (double)count : 0;
}

static bool print_json(const Forecast *forecast) {
    json_t *bins = json_array();
    for (const Bin *bin = forecast->bins; bin < forecast->bins + FORECAST_BINS; bin++)
        bins = json_with_item(bins, json_pack("{sI sf sf}", "positions", (json_int_t)bin->count,
                                              "predicted", mean(bin->predicted, bin->count),
                                              "scored", mean(bin->scored, bin->count)));
    return json_print_line(json_pack("{sI sI sf sf sf so}", "games", (json_int_t)forecast->games,
                                     "positions", (json_int_t)forecast->positions, "same_move",
                                     mean((double)forecast->same_moves, forecast->positions),
                                     "cross_entropy", mean(forecast->surprise, forecast->positions),
                                     "miscalibration", forecast_miscalibration(forecast), "bins",
                                     bins));
}

static void print_text(const Forecast *forecast) {
    printf("%" PRId64 " games, %" PRId64 " positions without a proof\n", forecast->games,
           forecast->positions);
    printf("Same move:       %.1f%%\n",
           100 * mean((double)forecast->same_moves, forecast->positions));
    printf("Cross-entropy:   %.4f (a coin has 0.6931)\n",
           mean(forecast->surprise, forecast->positions));
    printf("Miscalibration:  %.1f%%\n\nPositions  Predicted  Scored\n",
           100 * forecast_miscalibration(forecast));
    for (const Bin *bin = forecast->bins; bin < forecast->bins + FORECAST_BINS; bin++)
        if (bin->count > 0)
            printf("%9" PRId64 "  %8.1f%%  %5.1f%%\n", bin->count,
                   100 * mean(bin->predicted, bin->count), 100 * mean(bin->scored, bin->count));
}

ExitStatus train_check(const Arguments *arguments) {
    enum { USUAL_NODES = 2000 };
    Workbench bench;
    Forecast forecast = {0};
    const ExitStatus status = workbench_open(&bench, arguments, USUAL_NODES);
    bool is_good = true;
    for (int32_t i = 1; i < arguments->operand_count && status == EXIT_DONE; i++)
        is_good &= check_file(&bench, arguments, arguments->operands[i], &forecast);
    workbench_close(&bench);
    if (status != EXIT_DONE) return status;
    if (forecast.positions == 0) {
        if (is_good) report_error(NULL, 0, "no game has both a result and an unproved position");
        return EXIT_BAD_INPUT;
    }
    if (arguments_has(arguments, "json"))
        is_good &= print_json(&forecast);
    else
        print_text(&forecast);
    return is_good ? EXIT_DONE : EXIT_BAD_INPUT;
}
