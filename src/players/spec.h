/* spec.h: a player of a match, as a list of settings such as "name=deep,depth=6". */
#ifndef PENTAD_PLAYERS_SPEC_H
#define PENTAD_PLAYERS_SPEC_H

#include "pentad.h"
#include "players/spec_text.h"

enum {
    MAX_CONTESTANTS = 64,
    CONTESTANT_NAME_SIZE = 80,
    CONTESTANT_LIST_SIZE = 4096, /* bytes in the list, the match's own settings included */
    CONTESTANT_MAX_WORDS = 64,   /* of a command */
};

typedef enum { PROTOCOL_BUILT_IN, PROTOCOL_KEYVALUE, PROTOCOL_GOMOCUP } Protocol;

/* It points into itself, so it must not be copied. */
typedef struct {
    char name[CONTESTANT_NAME_SIZE];
    char settings[2 * CONTESTANT_LIST_SIZE]; /* all but the name, spelled in one way */
    Protocol protocol;
    char *argv[CONTESTANT_MAX_WORDS + 1];

    /* What the match must know itself; 0 where not given. */
    int64_t time_ms, clock_ms, increment_ms, timeout_ms, threads, seed;
    bool limits_search; /* by depth or by nodes */

    ItemList list; /* the settings for the engine or the program */
    char text[CONTESTANT_LIST_SIZE], command[CONTESTANT_LIST_SIZE];
} Contestant;

/* Reads `list` on top of `defaults`, which is a list too, and checks every setting. */
Status contestant_parse(Contestant *contestant, const char *defaults, const char *list,
                        Error *error);

/* Gives each repeated name a number: "deep", "deep #2". */
void contestants_tell_apart(Contestant *contestants, int32_t count);

/* An engine with the contestant's settings, or NULL. */
PentadEngine *contestant_new_engine(const Contestant *contestant, Error *error);

#endif
