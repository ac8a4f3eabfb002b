/* engine_options.h: the protocol keys that were given as options, and so win over the input. */
#ifndef PENTAD_CLI_ENGINE_OPTIONS_H
#define PENTAD_CLI_ENGINE_OPTIONS_H

#include "api/engine.h"
#include "rules/rules.h"

typedef struct {
    const char *rules, *opening; /* NULL if not given, as rules_parse takes them */
    int32_t size;                /* 0 if not given */
    SettingList settings;
    const char *encoding; /* of files that declare none; NULL to guess it */
} EngineOptions;

/* The rules that the options name. They were checked when the command line was parsed. */
static inline Rules engine_options_rules(const EngineOptions *options) {
    Rules rules = rules_usual(VARIANT_STANDARD);
    Error unused;
    (void)rules_parse(options->rules, options->size, options->opening, &rules, &unused);
    return rules;
}

#endif
