/* Tries each move on a copy of a game, and prints those that win at once: copy game.pgn */
#include <pentad.h>
#include <stdio.h>

static PentadStatus try_moves(const PentadGame *game, PentadError *error) {
    const PentadState *state = pentad_game_state(game);
    for (int32_t i = 0; i < state->size * state->size; i++) {
        const PentadPoint point = {i % state->size, i / state->size};
        char name[PENTAD_NAME_SIZE];
        PentadGame *copy = pentad_game_copy(game, error);
        if (copy == NULL) return error->cause;
        if (pentad_game_play(copy, point, NULL) == PENTAD_OK &&
            pentad_game_state(copy)->winner == state->to_move)
            puts(pentad_point_name(game, point, name));
        pentad_game_free(copy);
    }
    return PENTAD_OK;
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    PentadError error;
    const PentadRecord *record = NULL;
    PentadReader *reader = pentad_reader_open(argv[1], NULL, &error);
    const bool is_done = reader != NULL && pentad_game_read(reader, &record, &error) == PENTAD_OK &&
                         try_moves(record->game, &error) == PENTAD_OK;
    if (!is_done) fprintf(stderr, "%s\n", error.message);
    pentad_reader_free(reader);
    return is_done ? 0 : 1;
}
