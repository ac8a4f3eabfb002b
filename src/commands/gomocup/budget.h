/* budget.h: from a manager's limits, which lose the game if broken, to safe ones for a search. */
#ifndef PENTAD_COMMANDS_GOMOCUP_BUDGET_H
#define PENTAD_COMMANDS_GOMOCUP_BUDGET_H

#include <stdbool.h>
#include <stdint.h>

enum { NO_LIMIT = -1 };

/* What the manager allows. Times are in milliseconds. */
typedef struct {
    int64_t turn;      /* or NO_LIMIT */
    int64_t match;     /* for the whole game; 0 if it has no clock, NO_LIMIT until we are told */
    int64_t left;      /* on the game clock, or NO_LIMIT */
    bool left_is_told; /* the manager has given `left` since our last move */
    int64_t increment;
    int64_t memory_bytes; /* or NO_LIMIT */
    int64_t hash_kib;     /* the table size asked for, or NO_LIMIT */
    int64_t threads;
} ManagerLimits;

/* What one search may use. UNLIMITED leaves the choice to the engine. */
typedef struct {
    int64_t time, clock, increment;
    int64_t hash_mib;
    int64_t threads;
} Budget;

/* Below this, the program cannot run within the limit. */
enum { LEAST_MEMORY_BYTES = 10 << 20 };

ManagerLimits manager_limits_unlimited(void);

/* These keep the game clock for a manager that does not send time_left. */
void manager_limits_start_game(ManagerLimits *limits);
void manager_limits_spend(ManagerLimits *limits, int64_t ms);

Budget budget_for_move(const ManagerLimits *limits);

#endif
