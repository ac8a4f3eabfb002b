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

static PentadStatus set_limits(PentadEngine *engine, const EngineOptions *engine_options,
                               PentadError *error) {
    static const char *const keys[] = {"depth", "nodes", "time", "threads", "hash", "book"};
    for (size_t i = 0; i < engine_options->setting_count; i++) {
        const Setting *choice = &engine_options->settings[i];
        for (size_t key = 0; key < COUNT_OF(keys); key++)
            if (strcmp(choice->key, keys[key]) == 0 &&
                pentad_engine_set(engine, choice->key, choice->value, error) != PENTAD_OK)
                return error->cause;
    }
    return PENTAD_OK;
}

static PentadStatus hint_move(PentadEngine *engine, const PentadGame *game, PentadError *error) {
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
    return PENTAD_OK;
}

static PentadStatus hint_swap(PentadEngine *engine, const PentadGame *game, PentadError *error) {
    PentadSwap swap;
    halt_watch(engine);
    const PentadStatus status = pentad_engine_swap(engine, game, &swap, error);
    halt_watch(NULL);
    if (status != PENTAD_OK) return status;
    if (swap.colour != PENTAD_NOBODY)
        printf("Hint: take %c", wording_mark(swap.colour));
    else
        printf("Hint: place");
    display_points(game, swap.stones, swap.stone_count);
    printf("\n");
    return PENTAD_OK;
}

Status hint_print(const PlayedGame *played, const EngineOptions *engine_options, Error *error) {
    PentadError failure;
    PentadEngine *engine = pentad_engine_new(&failure);
    if (engine == NULL) return bridge_error(&failure, error);
    PentadStatus status = set_limits(engine, engine_options, &failure);
    if (status == PENTAD_OK)
        status = played_due(played).kind == DUE_MOVE ? hint_move(engine, played->game, &failure)
                                                     : hint_swap(engine, played->game, &failure);
    pentad_engine_free(engine);
    return status == PENTAD_OK ? STATUS_OK : bridge_error(&failure, error);
}

Status hint_print_threats(const PlayedGame *played, Error *error) {
    PositionReport report;
    PentadError failure;
    const Origin unnamed = {.id = "", .names = {"", ""}};
    const PentadStatus status = position_report_start(&report, played->game, unnamed, &failure);
    if (status == PENTAD_OK) {
        printf("\n");
        position_text_position(&report, palette_for(STDOUT_FILENO));
    }
    position_report_free(&report);
    return status == PENTAD_OK ? STATUS_OK : bridge_error(&failure, error);
}
