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

static PentadStatus set_limits(PentadEngine *engine, const Choices *choices, PentadError *error) {
    static const char *const keys[] = {"depth", "nodes", "time", "threads", "hash", "book"};
    for (size_t i = 0; i < choices->setting_count; i++) {
        const Choice *choice = &choices->settings[i];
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
    narrate_points(game, &line->move, 1);
    if (analysis->is_from_book)
        printf(", from the book");
    else
        printf(", which %s", wording_predicate(line).text);
    if (line->pv_length > 1) {
        printf(":");
        narrate_points(game, line->pv, min32(line->pv_length, PLIES_SHOWN));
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
    narrate_points(game, swap.stones, swap.stone_count);
    printf("\n");
    return PENTAD_OK;
}

Status advice_hint(const Bout *bout, const Choices *choices, Error *error) {
    PentadError failure;
    PentadEngine *engine = pentad_engine_new(&failure);
    if (engine == NULL) return bridge_error(&failure, error);
    PentadStatus status = set_limits(engine, choices, &failure);
    if (status == PENTAD_OK)
        status = bout_task(bout).kind == TASK_MOVE ? hint_move(engine, bout->game, &failure)
                                                   : hint_swap(engine, bout->game, &failure);
    pentad_engine_free(engine);
    return status == PENTAD_OK ? STATUS_OK : bridge_error(&failure, error);
}

Status advice_threats(const Bout *bout, Error *error) {
    Study study;
    PentadError failure;
    const Origin unnamed = {.id = "", .names = {"", ""}};
    const PentadStatus status = study_start(&study, bout->game, unnamed, &failure);
    if (status == PENTAD_OK) {
        printf("\n");
        study_text_position(&study, palette_for(STDOUT_FILENO));
    }
    study_free(&study);
    return status == PENTAD_OK ? STATUS_OK : bridge_error(&failure, error);
}
