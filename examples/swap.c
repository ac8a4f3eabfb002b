/* Lets the engine take both sides of a swap2 opening, and says who does what. */
#include <pentad.h>
#include <stdio.h>

static PentadStatus play_opening(PentadEngine *engine, PentadGame *game, PentadError *error) {
    for (PentadSwapTurn turn; pentad_game_swap_turn(game, &turn);) {
        PentadSwap swap;
        if (pentad_engine_swap(engine, game, &swap, error) != PENTAD_OK) return error->cause;
        printf("the %s ", turn.role == PENTAD_OPENER ? "opener" : "responder");
        if (swap.stone_count == 0) {
            printf("takes colour %d\n", (int)swap.colour);
            break;
        }
        printf("adds %d stones\n", swap.stone_count);
        for (int32_t i = 0; i < swap.stone_count; i++)
            if (pentad_game_play(game, swap.stones[i], error) != PENTAD_OK) return error->cause;
    }
    return PENTAD_OK;
}

int main(void) {
    PentadError error;
    PentadGame *game = pentad_game_new("gomoku", 15, "swap2", &error);
    PentadEngine *engine = game != NULL ? pentad_engine_new(&error) : NULL;
    const bool is_done = engine != NULL &&
                         pentad_engine_set(engine, "nodes", "20000", &error) == PENTAD_OK &&
                         play_opening(engine, game, &error) == PENTAD_OK;
    if (!is_done) fprintf(stderr, "%s\n", error.message);
    pentad_engine_free(engine);
    pentad_game_free(game);
    return is_done ? 0 : 1;
}
