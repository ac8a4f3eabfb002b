#include "book/choose.h"

#include "base/numbers.h"

int32_t choose_twins(const Referee *position, const Frame *frame, Point move,
                     Point twins[BOOK_TURNS]) {
    const int32_t count = frame_twins(frame, move, twins);
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++)
        if (referee_is_legal(position, twins[i]) && !referee_is_foul(position, twins[i]))
            twins[kept++] = twins[i];
    return kept;
}

static bool is_playable(const Referee *position, const Frame *frame, Point move) {
    Point twins[BOOK_TURNS];
    return move != POINT_NONE && choose_twins(position, frame, move, twins) > 0;
}

/* A lost position, or one where an unchecked move looks clearly best, is left to the search. */
static void take_verdicts(const Referee *position, const Verdicts *verdicts,
                          Repertoire *repertoire) {
    const Frame frame = frame_of(position);
    int32_t best = -BOOK_SCORE_LIMIT;
    for (int32_t i = 0; i < verdicts->count; i++)
        best = max32(best, verdicts->rows[i].score);
    for (int32_t i = 0; i < verdicts->count && best > -BOOK_SCORE_LIMIT; i++) {
        const Verdict *verdict = &verdicts->rows[i];
        const int32_t weight = BOOK_MARGIN + 1 - (best - verdict->score);
        if (verdict->is_checked && weight > 0 && is_playable(position, &frame, verdict->move))
            repertoire->moves[repertoire->count++] =
                (Candidate){verdict->move, verdict->score, (uint32_t)weight};
    }
}

static void take_branches(const Referee *position, const Branches *branches,
                          Repertoire *repertoire) {
    enum { RARITY = 4 }; /* a move is dropped if another has more than this many times its weight */
    const Frame frame = frame_of(position);
    uint32_t most = 1;
    for (int32_t i = 0; i < branches->count; i++)
        if (branches->rows[i].weight > most &&
            is_playable(position, &frame, branches->rows[i].move))
            most = branches->rows[i].weight;
    for (int32_t i = 0; i < branches->count; i++) {
        const Branch *branch = &branches->rows[i];
        if (branch->weight * RARITY >= most && is_playable(position, &frame, branch->move))
            repertoire->moves[repertoire->count++] = (Candidate){branch->move, 0, branch->weight};
    }
}

Status choose_repertoire(const Book *book, const Referee *position, Repertoire *repertoire,
                         Error *error) {
    union { /* one after the other, so that fewer pages of the stack are touched */
        Verdicts verdicts;
        Branches branches;
    } found;
    repertoire->count = 0;
    if (lookup_verdicts(book, position, &found.verdicts, error) != STATUS_OK) return STATUS_IO;
    if (found.verdicts.count > 0) {
        take_verdicts(position, &found.verdicts, repertoire);
        return STATUS_OK;
    }
    if (lookup_branches(book, position, &found.branches, error) != STATUS_OK) return STATUS_IO;
    take_branches(position, &found.branches, repertoire);
    return STATUS_OK;
}

static Candidate draw(const Repertoire *repertoire, Rng *rng) {
    uint64_t total = 0;
    for (int32_t i = 0; i < repertoire->count; i++)
        total += repertoire->moves[i].weight;
    uint64_t lot = scale_down(rng_next(rng), total);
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
    const Frame frame = frame_of(position);
    Rng rng = rng_from_seed(key_fold(frame.key, seed));
    *chosen = draw(&repertoire, &rng);
    Point twins[BOOK_TURNS];
    const int32_t count = choose_twins(position, &frame, chosen->move, twins);
    chosen->move = twins[rng_below(&rng, count)];
    return STATUS_OK;
}
