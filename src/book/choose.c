#include "book/choose.h"

#include "base/numbers.h"

int32_t choose_equivalents(const Referee *position, const Orientation *orientation, Point move,
                           Point equivalents[SYMMETRY_COUNT]) {
    const int32_t count = orientation_equivalents(orientation, move, equivalents);
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++)
        if (referee_is_legal(position, equivalents[i]) &&
            !referee_is_foul(position, equivalents[i]))
            equivalents[kept++] = equivalents[i];
    return kept;
}

static bool is_playable(const Referee *position, const Orientation *orientation, Point move) {
    Point equivalents[SYMMETRY_COUNT];
    return move != POINT_NONE && choose_equivalents(position, orientation, move, equivalents) > 0;
}

/* A lost position, or one where an unchecked move looks clearly best, is left to the search. */
static void take_scores(const Referee *position, const BookScores *scores, Repertoire *repertoire) {
    const Orientation orientation = orientation_of(position);
    int32_t best = -BOOK_SCORE_LIMIT;
    for (int32_t i = 0; i < scores->count; i++)
        best = max32(best, scores->rows[i].score);
    for (int32_t i = 0; i < scores->count && best > -BOOK_SCORE_LIMIT; i++) {
        const BookScore *scored = &scores->rows[i];
        const int32_t weight = BOOK_MARGIN + 1 - (best - scored->score);
        if (scored->is_checked && weight > 0 && is_playable(position, &orientation, scored->move))
            repertoire->moves[repertoire->count++] =
                (Candidate){scored->move, scored->score, (uint32_t)weight};
    }
}

static void take_edges(const Referee *position, const BookEdges *edges, Repertoire *repertoire) {
    enum { RARITY = 4 }; /* a move is dropped if another has more than this many times its weight */
    const Orientation orientation = orientation_of(position);
    uint32_t most = 1;
    for (int32_t i = 0; i < edges->count; i++)
        if (edges->rows[i].weight > most &&
            is_playable(position, &orientation, edges->rows[i].move))
            most = edges->rows[i].weight;
    for (int32_t i = 0; i < edges->count; i++) {
        const BookEdge *edge = &edges->rows[i];
        if (edge->weight * RARITY >= most && is_playable(position, &orientation, edge->move))
            repertoire->moves[repertoire->count++] = (Candidate){edge->move, 0, edge->weight};
    }
}

Status choose_repertoire(const Book *book, const Referee *position, Repertoire *repertoire,
                         Error *error) {
    union { /* one after the other, so that fewer pages of the stack are touched */
        BookScores scores;
        BookEdges edges;
    } found;
    repertoire->count = 0;
    if (lookup_scores(book, position, &found.scores, error) != STATUS_OK) return STATUS_IO;
    if (found.scores.count > 0) {
        take_scores(position, &found.scores, repertoire);
        return STATUS_OK;
    }
    if (lookup_edges(book, position, &found.edges, error) != STATUS_OK) return STATUS_IO;
    take_edges(position, &found.edges, repertoire);
    return STATUS_OK;
}

static Candidate draw(const Repertoire *repertoire, Rng *rng) {
    uint64_t total = 0;
    for (int32_t i = 0; i < repertoire->count; i++)
        total += repertoire->moves[i].weight;
    uint64_t lot = scale_down(rng_next(rng), (size_t)total);
    int32_t index = 0;
    for (; index < repertoire->count - 1 && lot >= repertoire->moves[index].weight; index++)
        lot -= repertoire->moves[index].weight;
    return repertoire->moves[index];
}

Status choose_move(const Book *book, const Referee *position, uint64_t seed, Candidate *chosen,
                   Error *error) {
    Repertoire repertoire;
    *chosen = (Candidate){.move = POINT_NONE};
    if (choose_repertoire(book, position, &repertoire, error) != STATUS_OK) return STATUS_IO;
    if (repertoire.count == 0) return STATUS_OK;
    const Orientation orientation = orientation_of(position);
    Rng rng = rng_from_seed(key_fold(orientation.key, seed));
    *chosen = draw(&repertoire, &rng);
    Point equivalents[SYMMETRY_COUNT];
    const int32_t count = choose_equivalents(position, &orientation, chosen->move, equivalents);
    chosen->move = equivalents[rng_below(&rng, count)];
    return STATUS_OK;
}
