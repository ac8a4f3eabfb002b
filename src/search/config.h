/* config.h: what the settings come to for one search, once level, clock and defaults are applied.
 */
#ifndef PENTAD_SEARCH_CONFIG_H
#define PENTAD_SEARCH_CONFIG_H

#include "search/settings.h"

#define UNLIMITED INT64_MAX

typedef struct {
    int32_t depth;
    int64_t nodes;
    int64_t time_ns;   /* the search is cut off then */
    int64_t enough_ns; /* no new depth is begun after this */
} Limits;

/* What becomes of a limited `enough_ns` when the score has just fallen by so much: up to twice. */
int64_t limits_enough_after(const Limits *limits, Score fall);

typedef struct {
    Limits limits;
    PlayerKind player_kind;
    Style style;
    bool only_advises; /* proves nothing, and stops at the first win that it sees */
    int32_t threads;
    size_t table_bytes;
    bool table_may_be_larger; /* its size was not asked for, so one already there will do */
    Parameters parameters;
    EvalConfig eval_config;
    const Model *model;
    const Kernel *kernel;
} SearchConfig;

/* The configuration for one of `searches` searches that are to share the limits. */
SearchConfig config_make(const Settings *settings, Rules rules, int32_t searches);

#endif
