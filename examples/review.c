/* Prints the faults of a game, and the better moves: review game.pgn */
#include <pentad.h>
#include <stdio.h>

static void print_faults(const PentadGame *game, const PentadReview *review) {
    for (int32_t i = 0; i < review->move_count; i++) {
        const PentadReviewedMove *move = review->moves[i];
        char played[PENTAD_NAME_SIZE];
        char best[PENTAD_NAME_SIZE];
        if (move->judgement >= PENTAD_MOVE_INACCURACY)
            printf("%d. %s: %s; better was %s\n", i + 1,
                   pentad_point_name(game, move->played.pv[0], played),
                   pentad_judgement_name(move->judgement),
                   pentad_point_name(game, move->best.pv[0], best));
    }
}

static PentadStatus review_game(const PentadGame *game, PentadError *error) {
    PentadEngine *engine = pentad_engine_new(error);
    PentadReview *review = NULL;
    if (engine != NULL && pentad_engine_set(engine, "nodes", "20000", error) == PENTAD_OK)
        review = pentad_engine_review(engine, game, NULL, error);
    pentad_engine_free(engine);
    if (review == NULL) return error->cause;
    print_faults(game, review);
    pentad_review_free(review);
    return PENTAD_OK;
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    PentadError error;
    const PentadRecord *record = NULL;
    PentadReader *reader = pentad_reader_open(argv[1], NULL, &error);
    const bool is_done = reader != NULL && pentad_game_read(reader, &record, &error) == PENTAD_OK &&
                         review_game(record->game, &error) == PENTAD_OK;
    if (!is_done) fprintf(stderr, "%s\n", error.message);
    pentad_reader_free(reader);
    return is_done ? 0 : 1;
}
