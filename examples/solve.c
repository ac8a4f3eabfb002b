/* Prints the proof of who wins at the end of a game: solve game.pgn > win.proof */
#include <pentad.h>
#include <stdio.h>

static PentadStatus solve(const PentadGame *game, PentadError *error) {
    const PentadSolveRequest request = {.wants_proof = true};
    PentadEngine *engine = pentad_engine_new(error);
    PentadSolveResult *result =
        engine != NULL ? pentad_engine_solve(engine, game, &request, error) : NULL;
    pentad_engine_free(engine);
    if (result == NULL) return error->cause;
    if (result->verdict == PENTAD_VERDICT_UNKNOWN)
        fputs("nothing was proved in time\n", stderr);
    else
        fputs(result->proof, stdout);
    pentad_solve_result_free(result);
    return PENTAD_OK;
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    PentadError error;
    const PentadRecord *record = NULL;
    PentadReader *reader = pentad_reader_open(argv[1], NULL, &error);
    const bool is_done = reader != NULL && pentad_game_read(reader, &record, &error) == PENTAD_OK &&
                         solve(record->game, &error) == PENTAD_OK;
    if (!is_done) fprintf(stderr, "%s\n", error.message);
    pentad_reader_free(reader);
    return is_done ? 0 : 1;
}
