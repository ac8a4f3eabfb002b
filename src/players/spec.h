/* spec.h: a player of a match, as a list of settings such as "name=deep,depth=6". */
#ifndef PENTAD_PLAYERS_SPEC_H
#define PENTAD_PLAYERS_SPEC_H

#include "api/engine.h"
#include "players/spec_text.h"

enum {
    MAX_MATCH_PLAYERS = 64,
    SPEC_NAME_SIZE = 80,
    SPEC_LIST_SIZE = 4096, /* bytes in its text */
    SPEC_MAX_WORDS = 64,   /* of a command */
};

typedef enum { PROTOCOL_BUILT_IN, PROTOCOL_KEYVALUE, PROTOCOL_GOMOCUP } Protocol;

/* It points into itself, so it must not be copied. */
typedef struct {
    char name[SPEC_NAME_SIZE];
    char settings[2 * SPEC_LIST_SIZE];        /* all but the name, spelled in one way */
    char quoted_settings[2 * SPEC_LIST_SIZE]; /* the same, for spec_parse to read again */
    bool has_name;
    Protocol protocol;
    char *argv[SPEC_MAX_WORDS + 1];

    /* What the match must know itself; 0 where not given. */
    int64_t time_ms, clock_ms, increment_ms, timeout_ms;
    EngineLimits limits;

    SettingList list; /* the settings for the engine or the program */
    Setting items[SPEC_MAX_SETTINGS];
    char text[SPEC_LIST_SIZE], command[SPEC_LIST_SIZE];
} PlayerSpec;

/* Reads `text`, unless it is NULL, on top of `defaults`, and checks every setting. The defaults'
 * texts must outlive the player. */
Status spec_parse(PlayerSpec *spec, const SettingList *defaults, const char *text, Error *error);

/* Gives each repeated name a number: "deep", "deep #2". */
void specs_tell_apart(PlayerSpec *specs, int32_t count);

#endif
