/* game.h: a game under way: its moves, who has which colour, and what is asked of whom.
 *
 * Until the colours of a swap opening are chosen, the opener counts as the first player. */
#ifndef PENTAD_COMMANDS_PLAY_GAME_H
#define PENTAD_COMMANDS_PLAY_GAME_H

#include "formats/record.h"
#include "players/agent.h"
#include "rules/swap.h"

enum { SWAP_OPEN = -1 };

typedef struct {
    int32_t chosen_at; /* the ply at which the colours were chosen; 0 without a swap; SWAP_OPEN */
    SwapRole first;    /* the one that has the first colour */
} SwapState;

typedef struct {
    PentadGame game;
    SwapState swap;
    Result declared; /* a result that the board does not show */
    bool is_resigned;
    bool is_saved;                  /* a file of the user's holds it as it stands */
    Agent *agents[SWAP_ROLE_COUNT]; /* NULL for a person */
} PlayedGame;

typedef enum {
    DUE_NONE, /* the game is over */
    DUE_MOVE,
    DUE_LAY,    /* `stones` more stones of a swap opening */
    DUE_CHOOSE, /* a colour; or else, unless they are 0, `stones` more stones */
} DueKind;

typedef struct {
    DueKind kind;
    SwapRole role;
    int32_t stones;
} TurnDue;

/* Replaces the game with the record's, and keeps the agents. A game starts as all zero. */
void played_start(PlayedGame *played, const Record *record);

TurnDue played_due(const PlayedGame *played);
SwapRole played_role_of(const PlayedGame *played, PentadPlayer colour);
int32_t played_count_people(const PlayedGame *played);

/* PENTAD_NOBODY in play and in a draw. */
PentadPlayer played_winner(const PlayedGame *played);

/* Whether the colours could have been chosen so in this game. */
bool played_allows(const PlayedGame *played, SwapState swap);

/* Places all the stones or none. A Renju foul is played, and loses. */
Status played_place(PlayedGame *played, const PentadPoint *stones, int32_t count, Error *error);

/* These two act for whoever has the turn. */
void played_choose(PlayedGame *played, PentadPlayer colour);
void played_resign(PlayedGame *played);

/* Goes back to before the last thing that a person did. False if there is none. */
bool played_undo(PlayedGame *played);

#endif
