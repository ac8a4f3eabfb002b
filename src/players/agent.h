/* agent.h: a player at one worker's board, behind the same calls whatever its protocol. */
#ifndef PENTAD_PLAYERS_AGENT_H
#define PENTAD_PLAYERS_AGENT_H

#include "commands/match/game_result.h"
#include "players/process.h"
#include "players/spec.h"

/* What a program with no limit at all is taken to need, as Pentad itself does. */
enum { AGENT_USUAL_TIME_MS = 1000 };

/* Hears of each line that a brain wrote and the match passed over. */
typedef struct {
    void (*note)(const PlayerSpec *writer, const char *line, void *context);
    void *context;
} StrayLog;

typedef struct {
    const PlayerSpec *spec;
    atomic_bool *stop;
    pid_t *cell;   /* the watchdog's, for this game's program */
    bool is_alone; /* no other worker shares the process */
    StrayLog strays;

    Effort effort;       /* in this game; the driver adds CPU time and nodes */
    int64_t thinking_ns; /* the worker's own CPU time inside the engine, over all games */

    PentadEngine *engine; /* kept from game to game */
    Process process;
    int32_t known_plies; /* the moves on a brain's own board, or -1 if it must be told them all */
    bool ignores_about;  /* the brain has not answered its last ABOUT */
} Agent;

typedef struct {
    const PentadGame *game;
    int64_t clock_ms; /* left on the game clock and at least 1; or 0 if there is no clock */
    Deadline deadline;
} Turn;

typedef struct {
    Fault (*move)(Agent *agent, const Turn *turn, PentadPoint *move, Error *error);
    /* As pentad_engine_swap, except that the choice of a colour may come with its next move. */
    Fault (*swap)(Agent *agent, const Turn *turn, PentadSwap *swap, Error *error);

    /* These run off the clock, and may be NULL. */
    Fault (*begin_game)(Agent *agent, Rules rules, uint64_t seed, Error *error);
    void (*begin_turn)(Agent *agent);
    void (*end_turn)(Agent *agent, Fault fault);
    void (*end_game)(Agent *agent);
} Driver;

extern const Driver built_in_driver, keyvalue_driver, gomocup_driver;

#endif
