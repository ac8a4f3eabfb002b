/* engine_options.h: the protocol keys that were given as options, and so win over the input. */
#ifndef PENTAD_CLI_ENGINE_OPTIONS_H
#define PENTAD_CLI_ENGINE_OPTIONS_H

#include "base/error.h"

typedef struct {
    const char *key, *value;
} Setting;

typedef struct {
    const char *rules, *opening; /* NULL if not given, as pentad_game_new takes them */
    int32_t size;                /* 0 if not given */
    const Setting *settings;     /* of the engine, in the order given */
    size_t setting_count;
    const char *encoding; /* of files that declare none; NULL to guess it */
} EngineOptions;

/* An engine with the chosen settings, or NULL. */
PentadEngine *engine_options_new_engine(const EngineOptions *engine_options, Error *error);

#endif
