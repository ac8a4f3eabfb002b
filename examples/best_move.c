/* best_move.c: prints the best move after the Pente moves given as arguments.
 *
 *     cc best_move.c $(pkg-config --cflags --libs pentad) -o best_move
 *     ./best_move K10 L9 N10 */
#include <pentad.h>
#include <stdio.h>

static bool play_moves(PentadGame *game, char **names, PentadError *error) {
    for (; *names != NULL; names++) {
        PentadPoint point;
        if (pentad_point_parse(game, *names, &point, error) != PENTAD_OK ||
            pentad_game_play(game, point, error) != PENTAD_OK)
            return false;
    }
    return true;
}

static bool print_best_move(PentadEngine *engine, const PentadGame *game, PentadError *error) {
    if (pentad_engine_set(engine, "depth", "6", error) != PENTAD_OK) return false;
    const PentadAnalysis *analysis = pentad_engine_search(engine, game, NULL, error);
    if (analysis == NULL) return false;

    const PentadLine *best = analysis->lines[0];
    char name[PENTAD_NAME_SIZE];
    pentad_point_name(game, best->move, name);
    if (best->forced > 0)
        printf("%s wins within %d plies\n", name, best->forced);
    else
        printf("%s has a %.0f%% chance\n", name, 100 * best->win_chance);
    return true;
}

int main(int argc, char **argv) {
    (void)argc;
    PentadError error;
    PentadGame *game = pentad_game_new("standard", 19, NULL, &error);
    PentadEngine *engine = pentad_engine_new(&error);
    const bool ok = game != NULL && engine != NULL && play_moves(game, argv + 1, &error) &&
                    print_best_move(engine, game, &error);
    if (!ok) fprintf(stderr, "best_move: %s\n", error.message);
    pentad_engine_free(engine);
    pentad_game_free(game);
    return ok ? 0 : 1;
}
