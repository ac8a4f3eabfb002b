/* fault.h: why a player gave no answer. The details travel in an Error beside it. */
#ifndef PENTAD_PLAYERS_FAULT_H
#define PENTAD_PLAYERS_FAULT_H

#include "base/error.h"

typedef enum {
    FAULT_NONE,

    /* The player forfeits the game, and the match goes on. */
    FAULT_CRASH,
    FAULT_TIME,
    FAULT_FLOOD,
    FAULT_BAD_REPLY,
    FAULT_ILLEGAL_MOVE,

    /* The game does not count. */
    FAULT_STOPPED, /* the match was told to stop */
    FAULT_FATAL,   /* the match cannot go on, as when a program does not exist */
} Fault;

#define fault_set(error, fault, ...) (error_format((error), STATUS_IO, __VA_ARGS__), (Fault)(fault))

#endif
