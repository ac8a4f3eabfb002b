/* check_private.h: a check, for the two files that make it up. checker.c follows the strategy, and
 * check_tasks.c shares the work among threads.
 *
 * Every thread walks the large steps at the top of the strategy, in the same order. What hangs from
 * those is numbered as it is met, and each number is a task that only one thread does. So no task
 * is ever stored, and a number says how far a check has come. */
#ifndef PENTAD_PROOF_CHECK_PRIVATE_H
#define PENTAD_PROOF_CHECK_PRIVATE_H

#include <stdatomic.h>

#include "base/parallel.h"
#include "proof/checker.h"
#include "proof/memo.h"

/* What the threads share. */
typedef struct {
    const Steps *steps;
    const Referee *position;
    const Claim *claim;
    const Refutations *refutations; /* if not NULL, they stand for the claim's first step */
    CheckPlan plan;
    float task_size; /* of the largest step that is not at the top */
    Memo memo;
    _Atomic uint64_t moves, next_task;
    _Atomic uint64_t tasks[MAX_PARALLEL_THREADS]; /* that each thread has, or is walking to */
    atomic_bool is_stopped;
    StepId failed_step;
} Check;

/* Where in the whole check, from 0 to 1, the present step's work lies, and how far that has come.
 */
typedef struct {
    double width, end, reached;
} CheckShare;

/* One thread's walk. */
typedef struct {
    Check *check;
    int32_t thread;
    Memo top_memo; /* its own, since what it holds decides the order of the tasks */
    bool is_at_top;
    uint64_t tasks_met, moves;
    CheckShare share;
    Error *error;
    StepId failed_step;
    int32_t ply;
    Point path[MAX_STRATEGY_PLIES + 1];
} Checker;

bool checker_walk(Checker *checker);

typedef enum {
    TASK_NONE,    /* it is at the top: just do it */
    TASK_MINE,    /* do it, and then call checker_end_task */
    TASK_ANOTHERS /* leave it */
} TaskKind;

/* Whose work it is to check `answer`. Only for the top, before any pass. */
TaskKind checker_meet_task(Checker *checker, StepId answer);
void checker_end_task(Checker *checker);

#endif
