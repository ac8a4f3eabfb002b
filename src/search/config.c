#include "search/config.h"

#include "base/clock.h"

/* A level looks less far and misjudges more. Each is as strong on any machine. */
static const struct {
    int32_t depth, nodes, noise;
    bool sees_threes, sees_beyond_depth;
} levels[MAX_LEVEL] = {
    {1, 1000, 1600, false, false},      {1, 1000, 400, false, false},
    {2, 1000, 200, true, false},        {2, 1000, 250, true, true},
    {4, 500, 120, true, true},          {MAX_DEPTH, 1300, 60, true, true},
    {MAX_DEPTH, 4500, 30, true, true},  {MAX_DEPTH, 18000, 20, true, true},
    {MAX_DEPTH, 75000, 10, true, true}, {MAX_DEPTH, 400000, 0, true, true},
};

static void apply_level(SearchConfig *config, int64_t level) {
    Parameters *parameters = &config->parameters;
    config->limits.depth = min32(config->limits.depth, levels[level - 1].depth);
    config->limits.nodes = min64(config->limits.nodes, levels[level - 1].nodes);
    config->eval_config.noise = levels[level - 1].noise;
    if (!levels[level - 1].sees_threes) parameters->three_defences = parameters->move_count = 0;
    if (levels[level - 1].sees_beyond_depth) return;
    parameters->quiescence = parameters->four_extension = parameters->three_extension =
        parameters->prover = 0;
    /* A search of only the likeliest moves would play well however it misjudged them. */
    enum { LOOSE_MARGIN = 110 };
    parameters->network_order = 0;
    parameters->urgency_margin = LOOSE_MARGIN;
}

/* Games are short and are decided early, so the clock is spent generously; with captures, more so.
 */
static void apply_clock(Limits *limits, Family family, int64_t clock_ms, int64_t increment_ms) {
    enum { MOVES_AHEAD = 16, OVERRUN = 3, RESERVE_MS = 20 };
    const int64_t usable = max64(clock_ms - RESERVE_MS, 0) * NS_PER_MS;
    const int64_t share = usable / MOVES_AHEAD + increment_ms * NS_PER_MS;
    limits->time_ns = min64(limits->time_ns, min64(share * OVERRUN, usable / 2));
    limits->enough_ns = family == FAMILY_PENTE ? share / 4 * 5 : share / 3 * 2;
}

int64_t limits_enough_after(const Limits *limits, Score fall) {
    enum { GREAT_FALL = SCORE_PER_LOGIT / 2 };
    return limits->enough_ns +
           limits->enough_ns / GREAT_FALL * clamp32(fall, -GREAT_FALL / 5, GREAT_FALL);
}

static Limits limits_of(const Settings *settings, Family family) {
    enum { DEFAULT_MS = 1000 };
    const int64_t time_ms = settings_have_limit(settings) ? settings->time_ms : DEFAULT_MS;
    Limits limits = {
        .depth = settings->depth > 0 ? (int32_t)settings->depth : MAX_DEPTH,
        .nodes = settings->nodes > 0 ? settings->nodes : UNLIMITED,
        .time_ns = time_ms >= 0 ? time_ms * NS_PER_MS : UNLIMITED,
        .enough_ns = UNLIMITED,
    };
    if (settings->clock_ms >= 0)
        apply_clock(&limits, family, settings->clock_ms, settings->increment_ms);
    return limits;
}

/* A table larger than the search can fill only costs page faults and cache misses. */
static size_t table_bytes_for(const SearchConfig *config) {
    enum { NS_PER_NODE = 500, BYTES_PER_NODE = 16, LEAST = 8 << 10, MOST = 64 << 20 };
    const Limits *limits = &config->limits;
    int64_t nodes = min64(limits->nodes, limits->time_ns / NS_PER_NODE * config->threads);
    nodes = min64(nodes, INT64_C(64) << min32(limits->depth, 24));
    size_t bytes = LEAST;
    while (bytes < MOST && (int64_t)bytes < nodes * BYTES_PER_NODE)
        bytes *= 2;
    return bytes;
}

static int64_t shared_between(int64_t limit, int32_t searches) {
    return limit == UNLIMITED ? limit : (limit + searches - 1) / searches;
}

SearchConfig config_make(const Settings *settings, Rules rules, int32_t searches) {
    const Model *model = settings_model(settings, rules);
    SearchConfig config = {
        .limits = limits_of(settings, family_of(rules.id)),
        .player_kind = (PlayerKind)settings->player_kind,
        .style = (Style)settings->style,
        .threads = (int32_t)settings->threads,
        .parameters = settings->parameters,
        .eval_config = {.seed = rng_mix((uint64_t)settings->seed),
                        .network_id = model->checksum,
                        .variant = rules.id,
                        .kind = (EvalKind)settings->eval,
                        .weights = settings->weights[family_of(rules.id)]},
        .model = model,
        .kernel =
            kernel_choose(settings->vector > 0 ? (CpuPath)(settings->vector - 1) : CPU_AVX512),
    };
    if (config.player_kind == PLAYER_KIND_MINIMAX || config.player_kind == PLAYER_KIND_ALPHABETA)
        config.parameters = (Parameters){.nearby = settings->parameters.nearby, .quiet_depth = 1};
    if (settings->level > 0) apply_level(&config, settings->level);
    config.limits.nodes = shared_between(config.limits.nodes, searches);
    config.limits.time_ns = shared_between(config.limits.time_ns, searches);
    config.limits.enough_ns = shared_between(config.limits.enough_ns, searches);
    config.table_may_be_larger = settings->hash_mib == SETTING_NONE;
    config.table_bytes =
        config.table_may_be_larger ? table_bytes_for(&config) : (size_t)settings->hash_mib << 20;
    return config;
}
