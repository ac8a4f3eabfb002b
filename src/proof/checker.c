#include "proof/checker.h"

#include <string.h>

#include "base/numbers.h"
#include "base/pages.h"
#include "base/rng.h"
#include "proof/relevance.h"
#include "rules/notation.h"

enum {
    FAILED = -1,
    MEMO_SIZE = 1 << 16,
    WORTH_A_MEMO = 40, /* moves played */
};

/* A step that has been checked in a position, which is kept whole: no hash is trusted. */
typedef struct {
    Referee position;
    StepId step;
    int32_t wanted, length;
    Relevance relevance;
} Memo;

typedef struct {
    const Steps *steps;
    const Claim *claim;
    const Refutations *refutations; /* if not NULL, they stand for the claim's first step */
    CheckMode mode;
    Memo *memos;
    CheckResult *checked;
    Error *error;
    int32_t ply;
    Point path[MAX_STRATEGY_PLIES + 1];
} Checker;

static const Step *step_of(const Checker *checker, StepId id) {
    return id != NO_STEP ? steps_get(checker->steps, id) : &checker->refutations->answers;
}

/* The message keeps the end of a long line, where the fault is. */
static int32_t fail(Checker *checker, const Referee *position, StepId step, const char *cause) {
    enum { MOST_SHOWN = 36 };
    char line[MOST_SHOWN * sizeof(PointName) + 8] = "";
    size_t used = 0;
    for (int32_t i = max32(checker->ply - MOST_SHOWN, 0); i < checker->ply; i++)
        used += (size_t)snprintf(&line[used], sizeof line - used, " %s",
                                 notation_name(position->rules, checker->path[i]).text);
    error_format(checker->error, STATUS_VALUE, "%s%s%s%s", cause, used > 0 ? ", after" : "",
                 checker->ply > MOST_SHOWN ? " ..." : "", line);
    checker->checked->step = step;
    return FAILED;
}

static Referee after(Checker *checker, const Referee *position, Point move) {
    Referee next = *position;
    referee_play(&next, move);
    checker->path[checker->ply++] = move;
    checker->checked->moves++;
    return next;
}

/* Each function returns the plies that the strategy takes from its position, or FAILED, and lowers
 * `relevance` by what it depends on, as far as order `wanted`: the number of passes before it. */

static int32_t judge_end(Checker *checker, const Referee *end, StepId step) {
    if (checker->ply > checker->claim->plies)
        return fail(checker, end, step, "it takes longer than is claimed");
    if (end->winner == checker->claim->player) return 0;
    if (end->winner != PLAYER_NONE) return fail(checker, end, step, "the claimant has lost");
    return checker->claim->goal == GOAL_HOLD ? 0 : fail(checker, end, step, "the game is drawn");
}

static int32_t check_step(Checker *checker, const Referee *position, StepId id, int32_t wanted,
                          Relevance *relevance);

static int32_t check_reply(Checker *checker, const Referee *position, StepId id, Point reply,
                           int32_t wanted, Relevance *relevance) {
    if (id == NO_STEP && checker->refutations->is_spared[reply]) return 0;
    const Step *step = step_of(checker, id);
    const StepId listed = step_listed(step, reply);
    const StepId answer = listed != NO_STEP ? listed : step->otherwise;
    const Referee next = after(checker, position, reply);
    int32_t length = FAILED;
    if (next.ending == ENDING_FOUL) relevance_of_all(relevance, 1);
    if (referee_is_over(&next))
        length = judge_end(checker, &next, id);
    else if (answer == NO_STEP)
        (void)fail(checker, &next, id, "a reply has no answer");
    else
        length = check_step(checker, &next, answer, wanted, relevance);
    checker->ply--;
    return length == FAILED ? FAILED : length + 1;
}

static bool may_pass(const Checker *checker, const Referee *position, const Step *step) {
    return checker->mode == CHECK_BY_RELEVANCE && checker->claim->goal == GOAL_WIN &&
           step->otherwise != NO_STEP &&
           !(rules_variant(position->rules)->five_must_survive &&
             referee_has_five(position, checker->claim->player));
}

/* If `otherwise` wins even after a pass, then the replies that it does not depend on need not be
 * played. Leaves order 0 on those that must be. */
static int32_t check_pass(Checker *checker, const Referee *position, const Step *step,
                          int32_t wanted, Relevance *replies) {
    Referee passed = *position;
    passed.to_move = player_other(passed.to_move);
    passed.ply++;
    Relevance threat;
    relevance_clear(&threat);
    checker->path[checker->ply++] = rules_centre(passed.rules); /* a failure here is not shown */
    const int32_t length = check_step(checker, &passed, step->otherwise, wanted + 1, &threat);
    checker->ply--;
    if (length == FAILED) return FAILED;
    relevance_merge(replies, &threat, 1);
    return length + 1;
}

static int32_t check_replies(Checker *checker, const Referee *position, StepId id, int32_t wanted,
                             Relevance *relevance) {
    if (referee_is_over(position)) return judge_end(checker, position, id);
    if (checker->claim->goal == GOAL_HOLD && relevance_is_blocked(position)) return 0;
    if (checker->ply >= checker->claim->plies)
        return fail(checker, position, id, "it takes longer than is claimed");
    const Step *step = step_of(checker, id);
    Relevance replies;
    relevance_clear(&replies);
    const bool passes = may_pass(checker, position, step);
    int32_t longest = passes ? check_pass(checker, position, step, wanted, &replies) : FAILED;
    /* Only the outermost pass falls back on every reply, or a fault would cost double for each. */
    if (passes && longest == FAILED && wanted > 0) return FAILED;
    if (longest != FAILED || wanted > 0) relevance_of_replies(&replies, position, wanted);
    if (wanted > 0) relevance_merge(relevance, &replies, 0);
    if (longest == FAILED) relevance_of_all(&replies, 0);
    for (int32_t i = 0; i < step->reply_count; i++)
        replies.order[step->replies[i].point] = 0;
    for (Point reply = 0; reply < POINT_COUNT; reply++) {
        if (replies.order[reply] > 0 || !referee_is_legal(position, reply)) continue;
        const int32_t length = check_reply(checker, position, id, reply, wanted, relevance);
        if (length == FAILED) return FAILED;
        longest = max32(longest, length);
    }
    /* Only a made-up position can leave the opening rule with no legal move. */
    return longest != FAILED ? longest : fail(checker, position, id, "there is no legal reply");
}

static int32_t check_move(Checker *checker, const Referee *position, StepId id, int32_t wanted,
                          Relevance *relevance) {
    const Point move = steps_get(checker->steps, id)->move;
    if (!referee_is_legal(position, move))
        return fail(checker, position, id, "the step's move is not legal");
    if (checker->ply >= checker->claim->plies)
        return fail(checker, position, id, "it takes longer than is claimed");
    const Referee next = after(checker, position, move);
    if (wanted > 0) relevance_of_move(relevance, position, move, &next);
    const int32_t length = check_replies(checker, &next, id, wanted, relevance);
    checker->ply--;
    return length == FAILED ? FAILED : length + 1;
}

static Memo *memo_for(const Checker *checker, const Referee *position, StepId id) {
    uint64_t hash = id;
    for (size_t i = 0; i < sizeof position->grid; i += sizeof hash) {
        uint64_t cells = 0;
        memcpy(&cells, &position->grid[i], sizeof cells);
        hash = (hash ^ hash >> 29 ^ cells) * UINT64_C(0x9E3779B97F4A7C15);
    }
    return &checker->memos[scale_down(
        rng_mix(hash), (uint64_t)min64(MEMO_SIZE, 16 * (int64_t)checker->steps->count))];
}

static int32_t check_step(Checker *checker, const Referee *position, StepId id, int32_t wanted,
                          Relevance *relevance) {
    const Step *step = steps_get(checker->steps, id);
    if (step->reply_count == 0 && step->otherwise == NO_STEP)
        return check_move(checker, position, id, wanted, relevance);
    Memo *memo = memo_for(checker, position, id);
    if (memo->step == id && memo->wanted >= wanted &&
        checker->ply + memo->length <= checker->claim->plies &&
        memcmp(&memo->position, position, sizeof *position) == 0) {
        relevance_merge(relevance, &memo->relevance, 0);
        return memo->length;
    }
    const uint64_t since = checker->checked->moves;
    Relevance own;
    relevance_clear(&own);
    const int32_t length = check_move(checker, position, id, wanted, &own);
    if (wanted > 0) relevance_merge(relevance, &own, 0);
    if (length != FAILED && checker->checked->moves - since >= WORTH_A_MEMO)
        *memo = (Memo){*position, id, wanted, length, own};
    return length;
}

static int32_t check_claim(Checker *checker, const Referee *position) {
    const StepId first = checker->claim->first;
    Relevance unused;
    relevance_clear(&unused);
    if (position->to_move == checker->claim->player)
        return check_step(checker, position, first, 0, &unused);
    if (step_of(checker, first)->move != POINT_NONE)
        return fail(checker, position, first,
                    "the step has a move, but it is not the claimant's turn");
    return check_replies(checker, position, first, 0, &unused);
}

static Status run(Checker *checker, const Referee *position) {
    checker->memos = pages_new_sparse(MEMO_SIZE * sizeof(Memo));
    if (checker->memos == NULL) return error_no_memory(checker->error);
    const int32_t length = check_claim(checker, position);
    pages_free(checker->memos, MEMO_SIZE * sizeof(Memo));
    return length == FAILED ? STATUS_VALUE : STATUS_OK;
}

Status checker_check(const Claims *claims, const Steps *steps, CheckMode mode, CheckResult *checked,
                     Error *error) {
    *checked = (CheckResult){0};
    Status status = STATUS_OK;
    for (int32_t i = 0; i < claims->count && status == STATUS_OK; i++) {
        Checker checker = {steps, &claims->list[i], .mode = mode, .checked = checked,
                           .error = error};
        status = run(&checker, &claims->position);
    }
    return status;
}

Status checker_check_refutations(const Referee *position, const Refutations *refutations,
                                 const Steps *steps, Error *error) {
    const Claim claim = {player_other(position->to_move), GOAL_WIN, MAX_STRATEGY_PLIES, NO_STEP};
    CheckResult checked = {0};
    Checker checker = {steps,         &claim, refutations, CHECK_BY_RELEVANCE, .checked = &checked,
                       .error = error};
    return run(&checker, position);
}
