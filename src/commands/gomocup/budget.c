#include "commands/gomocup/budget.h"

#include "base/numbers.h"

enum {
    LATENCY_MS = 20,          /* a few lost time slices on a busy machine */
    LARGEST_MARGIN_MS = 1000, /* enough for any limit, however long */
    CLOCK_RESERVE_MS = 500,   /* pays for the latency of the last moves */
    LARGEST_CLOCK_SHARE = 4,  /* one move takes at most a quarter of the clock */
    PROGRAM_MIB = 7,          /* all that is neither the table nor a thread's own */
    THREAD_MIB = 2,
    MS_PER_HASH_MIB = 32, /* a thread fills the table at about this rate */
    LEAST_HASH_MIB = 8,
    LARGEST_HASH_MIB = 1024,
    UNTIMED_HASH_MIB = 64,
};

ManagerLimits manager_limits_unlimited(void) {
    return (ManagerLimits){.turn = NO_LIMIT,
                           .match = NO_LIMIT,
                           .left = NO_LIMIT,
                           .memory_bytes = NO_LIMIT,
                           .hash_kib = NO_LIMIT,
                           .threads = 1};
}

void manager_limits_start_game(ManagerLimits *limits) {
    if (!limits->left_is_told) limits->left = limits->match > 0 ? limits->match : NO_LIMIT;
}

void manager_limits_spend(ManagerLimits *limits, int64_t ms) {
    limits->left_is_told = false;
    if (limits->left != NO_LIMIT) limits->left = max64(0, limits->left - ms) + limits->increment;
}

/* Never 0, since a millisecond is enough to see a four. */
static int64_t less_margin(int64_t ms, int64_t fixed_margin) {
    return max64(1, ms - min64(fixed_margin + ms / 20, LARGEST_MARGIN_MS));
}

static int64_t tighter(int64_t a, int64_t b) {
    return a == NO_LIMIT || b == NO_LIMIT ? max64(a, b) : min64(a, b);
}

/* The size depends on no running clock, because a table that is resized is emptied. */
static int64_t useful_hash_mib(const ManagerLimits *limits) {
    const int64_t share = limits->match > 0 ? limits->match / 20 : NO_LIMIT;
    const int64_t ms = tighter(limits->turn, share);
    if (ms == NO_LIMIT) return UNTIMED_HASH_MIB;
    return max64(LEAST_HASH_MIB, min64(ms / MS_PER_HASH_MIB * limits->threads, LARGEST_HASH_MIB));
}

static void fit_memory(const ManagerLimits *limits, Budget *budget) {
    if (limits->hash_kib != NO_LIMIT) budget->hash_mib = max64(1, limits->hash_kib >> 10);
    if (limits->memory_bytes == NO_LIMIT) return;
    const int64_t spare = (limits->memory_bytes >> 20) - PROGRAM_MIB;
    budget->threads = max64(1, min64(budget->threads, spare / 2 / THREAD_MIB));
    if (budget->hash_mib == NO_LIMIT) budget->hash_mib = useful_hash_mib(limits);
    budget->hash_mib = max64(1, min64(budget->hash_mib, spare - budget->threads * THREAD_MIB));
}

Budget budget_for_move(const ManagerLimits *limits) {
    Budget budget = {.time = NO_LIMIT,
                     .clock = NO_LIMIT,
                     .increment = limits->increment,
                     .hash_mib = NO_LIMIT,
                     .threads = limits->threads};
    if (limits->turn != NO_LIMIT) budget.time = less_margin(limits->turn, LATENCY_MS);
    if (limits->left != NO_LIMIT && limits->match != 0) {
        budget.clock = less_margin(limits->left, CLOCK_RESERVE_MS);
        budget.time = tighter(budget.time, max64(1, budget.clock / LARGEST_CLOCK_SHARE));
    }
    fit_memory(limits, &budget);
    return budget;
}
