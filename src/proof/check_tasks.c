/* check_tasks.c: the threads of a check. */
#include <float.h>

#include "base/numbers.h"
#include "proof/check_private.h"

enum { LEAST_TASK_SIZE = 1000, TOP_SHARE = 2000 };

static float size_of(const Check *check, StepId id) {
    return steps_get(check->steps, id)->size;
}

TaskKind checker_meet_task(Checker *checker, StepId answer) {
    const Check *check = checker->check;
    if (size_of(check, answer) > check->task_size) return TASK_NONE;
    if (checker->tasks_met++ != check->tasks[checker->thread]) return TASK_ANOTHERS;
    checker->is_at_top = false;
    return TASK_MINE;
}

static uint64_t tasks_done(const Check *check) {
    uint64_t done = check->next_task;
    for (int32_t i = 0; i < check->plan.threads; i++)
        if (check->tasks[i] < done) done = check->tasks[i];
    return done;
}

static void count_moves(Checker *checker) {
    checker->check->moves += checker->moves;
    checker->moves = 0;
}

void checker_end_task(Checker *checker) {
    Check *check = checker->check;
    checker->is_at_top = true;
    check->tasks[checker->thread] = check->next_task++;
    count_moves(checker);
    if (checker->thread > 0 || check->plan.on_progress == NULL) return;
    const CheckResult so_far = {check->moves, NO_STEP, tasks_done(check), checker->share.reached};
    if (!check->plan.on_progress(&so_far, check->plan.context)) check->is_stopped = true;
}

/* Only the thread that stops the others has a fault to tell. */
static Status walk(void *context, int32_t thread, int64_t task, Error *error) {
    (void)thread;
    Check *check = context;
    Checker checker = {check, (int32_t)task, .is_at_top = check->task_size < FLT_MAX,
                       .share = {1, 1, 0}, .error = error};
    Status status = STATUS_OK;
    if (checker.is_at_top && !memo_open(&checker.top_memo, check->steps))
        status = error_no_memory(error);
    else if (!checker_walk(&checker))
        status = STATUS_VALUE;
    memo_close(&checker.top_memo);
    count_moves(&checker);
    if (status == STATUS_OK || atomic_exchange(&check->is_stopped, true)) return STATUS_OK;
    check->failed_step = checker.failed_step;
    return status;
}

static Status run(Check *check, CheckResult *checked, Error *error) {
    const float size = size_of(check, check->claim->first);
    const bool has_tasks = check->claim->goal == GOAL_WIN && size > 4 * LEAST_TASK_SIZE;
    check->task_size = size / TOP_SHARE > LEAST_TASK_SIZE ? size / TOP_SHARE : LEAST_TASK_SIZE;
    if (!has_tasks) check->task_size = FLT_MAX;
    check->plan.threads = has_tasks ? clamp32(check->plan.threads, 1, MAX_PARALLEL_THREADS) : 1;
    check->next_task = check->plan.first_task;
    for (int32_t i = 0; i < check->plan.threads; i++)
        check->tasks[i] = check->next_task++;
    const Status status =
        memo_open(&check->memo, check->steps)
            ? parallel_run(check->plan.threads, check->plan.threads, walk, check, error)
            : error_no_memory(error);
    memo_close(&check->memo);
    *checked = (CheckResult){checked->moves + check->moves, step_number(check->failed_step),
                             tasks_done(check), 1};
    if (status != STATUS_OK || !check->is_stopped) return status;
    return error_set(error, STATUS_LIMIT, "the check was stopped before its end");
}

Status checker_check(const Claims *claims, const Steps *steps, CheckPlan plan, CheckResult *checked,
                     Error *error) {
    *checked = (CheckResult){0};
    Status status = STATUS_OK;
    for (int32_t i = 0; i < claims->count && status == STATUS_OK; i++)
        status =
            run(&(Check){steps, &claims->position, &claims->list[i], .plan = plan}, checked, error);
    return status;
}

Status checker_check_refutations(const Referee *position, const Refutations *refutations,
                                 const Steps *steps, Error *error) {
    const Claim claim = {player_other(position->to_move), GOAL_WIN, MAX_STRATEGY_PLIES, NO_STEP};
    CheckResult checked = {0};
    return run(&(Check){steps, position, &claim, refutations, .plan.mode = CHECK_BY_RELEVANCE},
               &checked, error);
}
