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

Allowance allowance_unlimited(void) {
    return (Allowance){.turn = UNLIMITED,
                       .match = UNLIMITED,
                       .left = UNLIMITED,
                       .memory_bytes = UNLIMITED,
                       .hash_kib = UNLIMITED,
                       .threads = 1};
}

void allowance_start_game(Allowance *allowance) {
    if (!allowance->left_is_told)
        allowance->left = allowance->match > 0 ? allowance->match : UNLIMITED;
}

void allowance_spend(Allowance *allowance, int64_t ms) {
    allowance->left_is_told = false;
    if (allowance->left != UNLIMITED)
        allowance->left = max64(0, allowance->left - ms) + allowance->increment;
}

/* Never 0, since a millisecond is enough to see a four. */
static int64_t less_margin(int64_t ms, int64_t fixed_margin) {
    return max64(1, ms - min64(fixed_margin + ms / 20, LARGEST_MARGIN_MS));
}

static int64_t tighter(int64_t a, int64_t b) {
    return a == UNLIMITED || b == UNLIMITED ? max64(a, b) : min64(a, b);
}

/* The size depends on no running clock, because a table that is resized is emptied. */
static int64_t useful_hash_mib(const Allowance *allowance) {
    const int64_t share = allowance->match > 0 ? allowance->match / 20 : UNLIMITED;
    const int64_t ms = tighter(allowance->turn, share);
    if (ms == UNLIMITED) return UNTIMED_HASH_MIB;
    return max64(LEAST_HASH_MIB,
                 min64(ms / MS_PER_HASH_MIB * allowance->threads, LARGEST_HASH_MIB));
}

static void fit_memory(const Allowance *allowance, Budget *budget) {
    if (allowance->hash_kib != UNLIMITED) budget->hash_mib = max64(1, allowance->hash_kib >> 10);
    if (allowance->memory_bytes == UNLIMITED) return;
    const int64_t spare = (allowance->memory_bytes >> 20) - PROGRAM_MIB;
    budget->threads = max64(1, min64(budget->threads, spare / 2 / THREAD_MIB));
    if (budget->hash_mib == UNLIMITED) budget->hash_mib = useful_hash_mib(allowance);
    budget->hash_mib = max64(1, min64(budget->hash_mib, spare - budget->threads * THREAD_MIB));
}

Budget budget_for_move(const Allowance *allowance) {
    Budget budget = {.time = UNLIMITED,
                     .clock = UNLIMITED,
                     .increment = allowance->increment,
                     .hash_mib = UNLIMITED,
                     .threads = allowance->threads};
    if (allowance->turn != UNLIMITED) budget.time = less_margin(allowance->turn, LATENCY_MS);
    if (allowance->left != UNLIMITED && allowance->match != 0) {
        budget.clock = less_margin(allowance->left, CLOCK_RESERVE_MS);
        budget.time = tighter(budget.time, max64(1, budget.clock / LARGEST_CLOCK_SHARE));
    }
    fit_memory(allowance, &budget);
    return budget;
}
