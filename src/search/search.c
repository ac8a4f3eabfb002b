/* search.c: a Searcher's memory, and what is made ready before each search. */
#include "search/search.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/pages.h"
#include "search/iterate.h"
#include "search/order.h"
#include "search/root.h"

struct Searcher {
    Shared shared;
    bool is_prepared; /* the evaluator and the policy table follow `eval_config` */
    EvalConfig eval_config;
    void *tables; /* the transposition table, then the prover's */
    size_t table_bytes;
    size_t used_bytes; /* of those, by the last search */
    size_t warm_bytes; /* of those, the most that a search has faulted in */
    SearchLine *lines; /* the leader's, the result's with one spare, and one for each helper */
    size_t line_capacity;
    Certifier certifier;
    Worker *workers[MAX_THREADS];
};

Searcher *searcher_new(void) {
    Searcher *searcher = pages_new(sizeof *searcher);
    if (searcher != NULL) image_clear(&searcher->shared.image);
    return searcher;
}

void searcher_free(Searcher *searcher) {
    if (searcher == NULL) return;
    for (int32_t i = 0; i < MAX_THREADS; i++)
        pages_free(searcher->workers[i], sizeof(Worker));
    pages_free(searcher->tables, searcher->table_bytes);
    free(searcher->lines);
    pages_free(searcher, sizeof *searcher);
}

static void replace_tables(Searcher *searcher, void *tables, size_t bytes) {
    pages_free(searcher->tables, searcher->table_bytes);
    searcher->tables = tables;
    searcher->table_bytes = searcher->used_bytes = bytes;
    searcher->warm_bytes = 0;
}

void searcher_clear(Searcher *searcher) {
    for (int32_t i = 0; i < MAX_THREADS && searcher->workers[i] != NULL; i++)
        order_clear(&searcher->workers[i]->order);
    replace_tables(searcher, NULL, 0);
    searcher->shared.table.age = 0;
    image_clear(&searcher->shared.image);
}

int32_t searcher_threads(const SearchConfig *config) {
    enum { NS_PER_HELPER = 2 * NS_PER_MS };
    if (config->threads == 1 || config->limits.time_ns == UNLIMITED) return config->threads;
    const int64_t most = min64(cpu_count(), 1 + config->limits.time_ns / NS_PER_HELPER);
    return (int32_t)min64(config->threads, most);
}

static Status reserve_tables(Searcher *searcher, const SearchConfig *config, Error *error) {
    if (searcher->table_bytes == config->table_bytes ||
        (config->table_may_be_larger && searcher->table_bytes > config->table_bytes))
        return STATUS_OK;
    void *tables = pages_new(config->table_bytes);
    if (tables == NULL)
        return error_set(error, STATUS_MEMORY, "out of memory for a hash of %zu KiB",
                         config->table_bytes >> 10);
    replace_tables(searcher, tables, config->table_bytes);
    return STATUS_OK;
}

static Status reserve(Searcher *searcher, const SearchConfig *config, int32_t line_count,
                      Error *error) {
    for (int32_t i = 0; i < config->threads; i++) {
        if (searcher->workers[i] == NULL) searcher->workers[i] = pages_new(sizeof(Worker));
        if (searcher->workers[i] == NULL) return error_no_memory(error);
    }
    const size_t wanted = 2 * (size_t)line_count + (size_t)config->threads;
    if (wanted > searcher->line_capacity) {
        SearchLine *lines = realloc(searcher->lines, wanted * sizeof *lines);
        if (lines == NULL) return error_no_memory(error);
        searcher->lines = lines;
        searcher->line_capacity = wanted;
    }
    return reserve_tables(searcher, config, error);
}

static void prepare_evaluator(Searcher *searcher) {
    Shared *shared = &searcher->shared;
    const SearchConfig *config = &shared->config;
    const EvalConfig *eval_config = &config->eval_config;
    Evaluator *evaluator = &shared->evaluator;
    const Networks networks = weights_file_networks(config->model);
    if (evaluator->kernel != NULL) evaluator->kernel = config->kernel;
    if (eval_judges_moves(evaluator)) evaluator->bound.network = networks.network;
    if (searcher->is_prepared &&
        memcmp(&searcher->eval_config, eval_config, sizeof *eval_config) == 0)
        return;
    eval_prepare(evaluator, eval_config, networks, config->kernel);
    Policy plain;
    const bool is_learned = eval_config->kind == EVAL_LEARNED;
    if (!is_learned) policy_plain(&plain, family_of(eval_config->variant) == FAMILY_PENTE);
    policy_prepare(&shared->policy_table, is_learned ? &config->model->policy : &plain,
                   eval_config->variant);
    if (eval_judges_moves(evaluator))
        policy_prepare(&shared->network_policy_table, &config->model->network_policy,
                       eval_config->variant);
    searcher->eval_config = *eval_config;
    searcher->is_prepared = true;
}

/* A style makes one player's shapes weigh more: the mover's to attack, the opponent's to be safe.
 */
static void apply_style(Searcher *searcher, const Referee *position) {
    enum { EMPHASIS = 25, CLEAR_LEAD = SCORE_PER_LOGIT / 2 };
    SearchConfig *config = &searcher->shared.config;
    Style style = config->style;
    if (style == STYLE_ADAPTIVE) {
        Worker *leader = searcher->workers[0];
        prepare_evaluator(searcher);
        worker_load(leader, &searcher->shared, position);
        const Score lead = worker_evaluate(leader);
        if (lead > CLEAR_LEAD) style = STYLE_SAFE;
        if (lead < -CLEAR_LEAD) style = STYLE_AGGRESSIVE;
    }
    if (style == STYLE_AGGRESSIVE) config->eval_config.emphasis[position->to_move] = EMPHASIS;
    if (style == STYLE_SAFE)
        config->eval_config.emphasis[player_other(position->to_move)] = EMPHASIS;
}

static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i += sizeof(uint32_t)) {
        uint32_t word = 0;
        memcpy(&word, (const char *)bytes + i, sizeof word);
        hash = (hash + word) * UINT64_C(0x9E3779B97F4A7C15);
    }
    return rng_mix(hash);
}

static size_t proof_share(size_t bytes) {
    return bytes / 4;
}

/* Its place does not depend on how much is used, so neither table ever reads the other's entries.
 */
static void *proof_table(const Searcher *searcher) {
    return (char *)searcher->tables + searcher->table_bytes - proof_share(searcher->table_bytes);
}

static void fit_tables(Searcher *searcher) {
    const size_t used = table_bytes_to_use(searcher->table_bytes, searcher->warm_bytes,
                                           searcher->shared.config.limits.time_ns);
    if (used != searcher->used_bytes) {
        pages_fit(searcher->tables, used - proof_share(used));
        pages_fit(proof_table(searcher), proof_share(used));
    }
    searcher->used_bytes = used;
    searcher->shared.table.buckets = searcher->tables;
    searcher->shared.table.count = (used - proof_share(used)) / sizeof(Bucket);
}

/* Nodes fall at random, so a hundred for each huge page leave none untouched. */
static void note_pages_touched(Searcher *searcher) {
    enum { BYTES_PER_NODE = 16 << 10 };
    if (searcher->shared.nodes >= searcher->used_bytes / BYTES_PER_NODE)
        searcher->warm_bytes = searcher->used_bytes;
}

static void prepare_shared(Searcher *searcher, const Referee *position) {
    Shared *shared = &searcher->shared;
    SearchConfig *config = &shared->config;
    apply_style(searcher, position);
    prepare_evaluator(searcher);
    fit_tables(searcher);
    shared->table.salt = hash_bytes(hash_bytes(0, &config->eval_config, sizeof config->eval_config),
                                    &config->parameters, sizeof config->parameters);
    shared->table.age++;
    const bool shares_lines = config->player_kind == PLAYER_KIND_ENGINE &&
                              shared->request->only == NULL && shared->request->except == NULL;
    shared->symmetries = shares_lines ? symmetries_of(position) : 1;
    shared->nodes = 0;
    shared->depth = 1;
    shared->stop = false;
}

static void prepare_worker(Searcher *searcher, int32_t index, const Referee *position,
                           SearchLine *lines, int32_t line_count) {
    enum { FIRST_POLL = 256 }; /* even with no time at all, the search sees the obvious */
    Worker *worker = searcher->workers[index];
    worker->parameters = searcher->shared.config.parameters;
    worker->index = index;
    worker->stopped = false;
    worker->nodes = worker->nodes_told = 0;
    worker->next_poll = (uint64_t)min64(searcher->shared.config.limits.nodes, FIRST_POLL);
    order_age(&worker->order);
    worker_load(worker, &searcher->shared, position);
    root_start(worker, lines, line_count);
}

Status searcher_run(Searcher *searcher, const SearchConfig *config, const Referee *position,
                    const SearchRequest *request, SearchResult *result, Error *error) {
    Shared *shared = &searcher->shared;
    shared->start_ns = clock_wall_ns();
    const int32_t line_count = min32(request->line_count, POINT_COUNT);
    shared->config = *config;
    shared->config.threads = searcher_threads(config);
    if (weights_file_check_rules(config->model, position->rules, error) != STATUS_OK ||
        reserve(searcher, &shared->config, line_count, error) != STATUS_OK)
        return error->cause;
    image_choose(&shared->image, position, request);
    shared->request = &shared->image.request;
    position = &shared->image.position;
    prepare_shared(searcher, position);

    SearchLine *reported = &searcher->lines[line_count];
    prepare_worker(searcher, 0, position, searcher->lines, line_count);
    for (int32_t i = 1; i < shared->config.threads; i++)
        prepare_worker(searcher, i, position, &reported[line_count + i], 1);
    certify_start(&searcher->certifier, searcher->workers[0], proof_table(searcher),
                  proof_share(searcher->used_bytes) / sizeof(ProofEntry));
    const Status status =
        iterate_run(searcher->workers, &searcher->certifier, reported, result, error);
    note_pages_touched(searcher);
    return status;
}
