#include "commands/play/hint.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "cli/bridge.h"
#include "commands/play/display.h"
#include "commands/play/halt.h"
#include "output/position_text.h"
#include "output/wording.h"

enum { PLIES_SHOWN = 8 };

static Status set_limits(PentadEngine *engine, const EngineOptions *engine_options,
                               Error *error) {
    static const char *const keys[] = {"depth", "nodes", "time", "threads", "hash", "book"};
    for (size_t i = 0; i < engine_options->setting_count; i++) {
        const Setting *choice = &engine_options->settings[i];
        for (size_t key = 0; key < COUNT_OF(keys); key++)
            if (strcmp(choice->key, keys[key]) == 0 &&
                pentad_engine_set(engine, choice->key, choice->value, error) != STATUS_OK)
                return error->cause;
    }
    return STATUS_OK;
}

static Status hint_move(PentadEngine *engine, const PentadGame *game, Error *error) {
    const PentadRequest request = {.should_stop = halt_has_come};
    const PentadAnalysis *analysis = pentad_engine_move(engine, game, &request, error);
    if (analysis == NULL) return error->cause;
    const PentadLine *line = analysis->lines[0];
    printf("Hint:");
    display_points(game, &line->move, 1);
    if (analysis->is_from_book)
        printf(", from the book");
    else
        printf(", which %s", wording_predicate(line).text);
    if (line->pv_length > 1) {
        printf(":");
        display_points(game, line->pv, min32(line->pv_length, PLIES_SHOWN));
    }
    printf("%s\n", line->pv_length > PLIES_SHOWN ? " ..." : "");
    return STATUS_OK;
}

static Status hint_swap(PentadEngine *engine, const PentadGame *game, Error *error) {
    PentadSwap swap;
    halt_watch(engine);
    const Status status = pentad_engine_swap(engine, game, &swap, error);
    halt_watch(NULL);
    if (status != STATUS_OK) return status;
    if (swap.colour != PENTAD_NOBODY)
        printf("Hint: take %c", wording_mark(swap.colour));
    else
        printf("Hint: place");
    display_points(game, swap.stones, swap.stone_count);
    printf("\n");
    return STATUS_OK;
}

Status hint_print(const PlayedGame *played, const EngineOptions *engine_options, Error *error) {
    PentadEngine *engine = pentad_engine_new(error);
    if (engine == NULL) return error->cause;
    Status status = set_limits(engine, engine_options, error);
    if (status == STATUS_OK)
        status = played_due(played).kind == DUE_MOVE ? hint_move(engine, played->game, error)
                                                     : hint_swap(engine, played->game, error);
    pentad_engine_free(engine);
    return status;
}

Status hint_print_threats(const PlayedGame *played, Error *error) {
    PositionReport report;
    const Origin unnamed = {.id = "", .names = {"", ""}};
    const Status status = position_report_start(&report, played->game, unnamed, error);
    if (status == STATUS_OK) {
        printf("\n");
        position_text_position(&report, palette_for(STDOUT_FILENO));
    }
    position_report_free(&report);
    return status;
}
