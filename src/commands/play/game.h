/* game.h: a game under way: its moves, who has which colour, and what is asked of whom.
 *
 * Chairs keep their names when a swap opening exchanges their colours. Until the colours are
 * chosen, the opener counts as the first player. */
#ifndef PENTAD_COMMANDS_PLAY_GAME_H
#define PENTAD_COMMANDS_PLAY_GAME_H

#include "commands/play/machine.h"

typedef enum { CHAIR_OPENER, CHAIR_OTHER } Chair;
enum { CHAIR_COUNT = 2 };

typedef struct {
    Machine *machine; /* NULL for a person */
    Spending spent;
} Entrant;

enum { SWAP_OPEN = -1 };

typedef struct {
    int32_t chosen_at; /* the ply at which the colours were chosen; 0 without a swap; SWAP_OPEN */
    Chair first;       /* the one that has the first colour */
} SwapState;

typedef struct {
    Referee start;
    bool is_set_up;
    PentadGame *game;
    SwapState swap;
    Result declared; /* a result that the board does not show */
    bool is_resigned;
    bool is_saved; /* a file of the user's holds it as it stands */
    Entrant entrants[CHAIR_COUNT];
} Bout;

typedef enum {
    TASK_NONE, /* the game is over */
    TASK_MOVE,
    TASK_LAY,    /* `stones` more stones of a swap opening */
    TASK_CHOOSE, /* a colour; or else, unless they are 0, `stones` more stones */
} TaskKind;

typedef struct {
    TaskKind kind;
    Chair chair;
    int32_t stones;
} Task;

/* Replaces the game with the record's, and keeps the machines. A bout starts as all zero. */
Status bout_start(Bout *bout, const Record *record, Error *error);
void bout_free(Bout *bout);

/* Fills in the moves and the result. */
void bout_record(const Bout *bout, Record *record);

Task bout_task(const Bout *bout);
Chair bout_chair_of(const Bout *bout, PentadPlayer colour);
PentadPlayer bout_colour_of(const Bout *bout, Chair chair);
int32_t bout_count_people(const Bout *bout);

/* PENTAD_NOBODY in play and in a draw. */
PentadPlayer bout_winner(const Bout *bout);

/* Whether the colours could have been chosen so in this game. */
bool bout_allows(const Bout *bout, SwapState swap);

/* Places all the stones or none. A Renju foul is played, and loses. */
Status bout_place(Bout *bout, const PentadPoint *stones, int32_t count, Error *error);

/* These two act for whoever has the task. */
void bout_choose(Bout *bout, PentadPlayer colour);
void bout_resign(Bout *bout);

/* Goes back to before the last thing that a person did. False if there is none. */
bool bout_undo(Bout *bout);

#endif
