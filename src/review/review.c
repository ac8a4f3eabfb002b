/* review.c: the reckoning backwards through a game.
 *
 * A played move is worth what the next position is worth, and a position is worth the better of
 * the move played and the best other move. So what the end of the game reveals reaches its start.
 * All positions are searched first. Each reckoning then names those whose search promised more
 * than the played move kept, and they are checked, until a reckoning names none. */
#include "review/review.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"
#include "cli/bridge.h"
#include "output/wording.h"
#include "review/jobs.h"

typedef struct {
    Review *review;
    const PentadState *end;
    int32_t placements;
    Inquiry *inquiries; /* one for each position, the last too */
    Inquiry **due;      /* for the next round */
    int32_t due_count;
    Prospect start; /* of the first position, for the side to move */
} Reckoning;

static PentadPlayer mover_at(const Review *review, int32_t ply) {
    const PentadPlayer first =
        review->record->start.to_move == PLAYER_1 ? PENTAD_FIRST : PENTAD_SECOND;
    return ply % 2 == 0 ? first : wording_opponent(first);
}

/* A record does not say who chose when in swap2, so all five stones get the benefit. */
static int32_t count_placements(const PentadState *end) {
    if (strcmp(end->opening, "swap") == 0) return min32(end->ply, 4);
    return strcmp(end->opening, "swap2") == 0 ? min32(end->ply, 5) : 0;
}

/* Where the game follows a proof, the next search need not have found it again. */
static void hand_proofs_on(Reckoning *reckoning) {
    for (int32_t ply = 0; ply < reckoning->end->ply; ply++) {
        const Prospect *proof = &reckoning->inquiries[ply].first;
        Prospect *next = &reckoning->inquiries[ply + 1].first;
        if (proof->forced != 0 && proof->length > 1 && next->forced == 0 &&
            prospect_starts_with(proof, reckoning->end->moves[ply]))
            *next = prospect_of_reply(proof);
    }
}

/* A move's proved loss is the position's only if the proof covers every move. */
static Prospect worth_of_position(const Inquiry *inquiry, const Prospect *best) {
    Prospect worth = *best;
    if (best->forced < 0 && inquiry->first.forced >= 0 && !inquiry->others_lose) worth.forced = 0;
    return worth;
}

/* Nothing was played here to test the engine's choice, so it is checked if it is all that says
 * that the last move let a win slip. */
static Prospect reckon_last_position(Reckoning *reckoning) {
    const int32_t ply = reckoning->end->ply;
    Inquiry *inquiry = &reckoning->inquiries[ply];
    if (inquiry->stage == INQUIRY_CHECKED) return worth_of_position(inquiry, &inquiry->other);
    if (ply > 0 && inquiry[-1].first.forced > 0 && inquiry->first.forced == 0)
        reckoning->due[reckoning->due_count++] = inquiry;
    return inquiry->first;
}

static bool needs_check(const Inquiry *inquiry, const Prospect *played) {
    if (inquiry->stage != INQUIRY_SEARCHED || inquiry->first.forced != 0) return false;
    if (prospect_starts_with(&inquiry->first, played->line[0]))
        return prospect_falls_short(played, &inquiry->first);
    return inquiry->is_barred || prospect_beats(&inquiry->first, played);
}

/* The move to hold against the played one, or NULL. */
static const Prospect *find_rival(const Inquiry *inquiry, const Prospect *played) {
    if (inquiry->stage == INQUIRY_CHECKED)
        return inquiry->other.length > 0 ? &inquiry->other : NULL;
    const Prospect *first = &inquiry->first;
    return first->forced != 0 && !prospect_starts_with(first, played->line[0]) ? first : NULL;
}

/* Given the move's `played`, finds its `best` and returns the worth of its position. */
static Prospect reckon_move(Reckoning *reckoning, Inquiry *inquiry, JudgedMove *move) {
    Prospect *played = &move->played;
    const Prospect *first = &inquiry->first;
    const bool is_covered =
        first->forced < 0 || (first->forced > 0 && prospect_starts_with(first, played->line[0]));
    if (is_covered && played->forced == 0) {
        played->chance = first->chance;
        played->forced = first->forced;
    }
    if (needs_check(inquiry, played)) {
        reckoning->due[reckoning->due_count++] = inquiry;
        return *first;
    }
    const Prospect *rival = find_rival(inquiry, played);
    const Prospect *better = rival != NULL && prospect_beats(rival, played) ? rival : played;
    move->best = rival != NULL && inquiry->is_barred ? *rival : *better;
    const Prospect worth = worth_of_position(inquiry, better);
    move->was_lost = worth.forced < 0;
    return worth;
}

static void reckon(Reckoning *reckoning) {
    const PentadState *end = reckoning->end;
    const bool is_over = end->ending != PENTAD_IN_PLAY;
    reckoning->due_count = 0;
    Prospect worth = {.chance = CHANCE_SURE / 2};
    if (!is_over) worth = reckon_last_position(reckoning);
    if (end->winner != PENTAD_NOBODY) worth.chance = end->winner == end->to_move ? CHANCE_SURE : 0;
    for (int32_t ply = end->ply - 1; ply >= 0; ply--) {
        JudgedMove *move = &reckoning->review->moves[ply];
        move->player = mover_at(reckoning->review, ply);
        move->is_placement = ply < reckoning->placements;
        move->played = is_over && ply == end->ply - 1 ? prospect_of_ending(end, move->player)
                                                      : prospect_before(end->moves[ply], &worth);
        worth = reckon_move(reckoning, &reckoning->inquiries[ply], move);
    }
    reckoning->start = worth;
}

static PentadStatus inquire(Reckoning *reckoning, const ReviewRequest *request,
                            PentadError *error) {
    const PentadState *end = reckoning->end;
    Crew crew = {.request = request, .record = reckoning->review->record, .end = end};
    for (int32_t ply = end->ply - (end->ending != PENTAD_IN_PLAY); ply >= reckoning->placements;
         ply--) {
        reckoning->inquiries[ply].ply = ply;
        reckoning->due[reckoning->due_count++] = &reckoning->inquiries[ply];
    }
    do {
        if (crew_run(&crew, reckoning->due, reckoning->due_count, error) != PENTAD_OK)
            return error->cause;
        hand_proofs_on(reckoning);
        reckon(reckoning);
    } while (reckoning->due_count > 0);
    reckoning->review->is_rough = crew.was_stopped;
    return PENTAD_OK;
}

/* Takes in the position after `ply` moves, by the prospect of the move that led to it; or, at the
 * start, of the move to come. */
static void note_position(Review *review, int32_t ply, PentadPlayer mover,
                          const Prospect *prospect) {
    const PentadPlayer leader = prospect->chance > 0 ? mover : wording_opponent(mover);
    const bool is_decided = prospect->chance == 0 || prospect->chance == CHANCE_SURE;
    if (!is_decided || review->lasting_win.player != leader) review->lasting_win = (ForcedWin){0};
    if (prospect->forced == 0) return;
    const ForcedWin win = {leader, ply, abs(prospect->forced) - (ply > 0)};
    if (review->first_win.player == PENTAD_NOBODY) review->first_win = win;
    if (review->lasting_win.player == PENTAD_NOBODY) review->lasting_win = win;
}

static void conclude(Review *review, const Prospect *start) {
    const PentadPlayer starter = mover_at(review, 0);
    review->start_chance = starter == PENTAD_FIRST ? start->chance : CHANCE_SURE - start->chance;
    note_position(review, 0, starter, start);
    for (int32_t i = 0; i < review->move_count; i++) {
        JudgedMove *move = &review->moves[i];
        judge_move(move);
        conduct_add(&review->conduct[move->player - 1], move);
        note_position(review, i + 1, move->player, &move->played);
    }
}

static PentadStatus fail_memory(PentadError *error) {
    *error = (PentadError){PENTAD_ERR_MEMORY, 0, "out of memory"};
    return error->cause;
}

static PentadStatus fill(Review *review, const ReviewRequest *request, PentadError *error) {
    review->game = bridge_game(review->record, review->move_count, error);
    if (review->game == NULL) return error->cause;
    const size_t positions = (size_t)review->move_count + 1;
    const PentadState *end = pentad_game_state(review->game);
    Reckoning reckoning = {.review = review,
                           .end = end,
                           .placements = count_placements(end),
                           .inquiries = calloc(positions, sizeof(Inquiry)),
                           .due = calloc(positions, sizeof(Inquiry *))};
    const PentadStatus status = reckoning.inquiries != NULL && reckoning.due != NULL
                                    ? inquire(&reckoning, request, error)
                                    : fail_memory(error);
    if (status == PENTAD_OK) conclude(review, &reckoning.start);
    free(reckoning.inquiries);
    free(reckoning.due);
    return status;
}

Review *review_new(const Record *record, const ReviewRequest *request, PentadError *error) {
    Review *review = calloc(1, sizeof *review + (size_t)record->now.ply * sizeof *review->moves);
    if (review == NULL) {
        (void)fail_memory(error);
        return NULL;
    }
    review->record = record;
    review->move_count = record->now.ply;
    if (fill(review, request, error) == PENTAD_OK) return review;
    review_free(review);
    return NULL;
}

void review_free(Review *review) {
    if (review != NULL) pentad_game_free(review->game);
    free(review);
}

bool review_has_limit(const Choices *choices) {
    static const char *const limits[] = {"depth", "nodes", "time", "clock", "level"};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        const char *value = "none";
        for (size_t j = 0; j < choices->setting_count; j++)
            if (text_same_name(choices->settings[j].key, limits[i]))
                value = choices->settings[j].value;
        int64_t number = 0;
        if (text_to_integer(value, &number)) return true;
    }
    return false;
}

int32_t review_chance_at(const Review *review, int32_t ply) {
    if (ply == 0) return review->start_chance;
    const JudgedMove *move = &review->moves[ply - 1];
    return move->player == PENTAD_FIRST ? move->played.chance : CHANCE_SURE - move->played.chance;
}
