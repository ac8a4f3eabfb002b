/* search.c: a Searcher's memory, and what is made ready before each search. */
#include "search/search.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/pages.h"
#include "search/iterate.h"
#include "search/root.h"

struct Searcher {
    Shared shared;
    bool is_prepared; /* the evaluator and the urgencies follow `recipe` */
    EvalRecipe recipe;
    void *tables; /* the transposition table, then the prover's */
    size_t table_bytes;
    size_t used_bytes; /* of those, by the last search */
    size_t warm_bytes; /* of those, the most that a search has faulted in */
    SearchLine *lines; /* the leader's, the report's with one spare, and one for each helper */
    size_t line_capacity;
    Certifier certifier;
    Worker *workers[MAX_THREADS];
};

Searcher *searcher_new(void) {
    return pages_new(sizeof(Searcher));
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
        memset(searcher->workers[i]->history, 0, sizeof searcher->workers[i]->history);
    replace_tables(searcher, NULL, 0);
    searcher->shared.table.age = 0;
}

static int64_t processor_count(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return max64(sysconf(_SC_NPROCESSORS_ONLN), 1);
}

int32_t searcher_threads(const Plan *plan) {
    enum { NS_PER_HELPER = 2 * NS_PER_MS };
    if (plan->threads == 1 || plan->limits.time_ns == UNLIMITED) return plan->threads;
    const int64_t most = min64(processor_count(), 1 + plan->limits.time_ns / NS_PER_HELPER);
    return (int32_t)min64(plan->threads, most);
}

static Status reserve_tables(Searcher *searcher, const Plan *plan, Error *error) {
    if (searcher->table_bytes == plan->table_bytes ||
        (plan->table_may_be_larger && searcher->table_bytes > plan->table_bytes))
        return STATUS_OK;
    void *tables = pages_new(plan->table_bytes);
    if (tables == NULL)
        return error_set(error, STATUS_MEMORY, "out of memory for a hash of %zu KiB",
                         plan->table_bytes >> 10);
    replace_tables(searcher, tables, plan->table_bytes);
    return STATUS_OK;
}

static Status reserve(Searcher *searcher, const Plan *plan, int32_t line_count, Error *error) {
    for (int32_t i = 0; i < plan->threads; i++) {
        if (searcher->workers[i] == NULL) searcher->workers[i] = pages_new(sizeof(Worker));
        if (searcher->workers[i] == NULL) return error_no_memory(error);
    }
    const size_t wanted = 2 * (size_t)line_count + (size_t)plan->threads;
    if (wanted > searcher->line_capacity) {
        SearchLine *lines = realloc(searcher->lines, wanted * sizeof *lines);
        if (lines == NULL) return error_no_memory(error);
        searcher->lines = lines;
        searcher->line_capacity = wanted;
    }
    return reserve_tables(searcher, plan, error);
}

static void follow_recipe(Searcher *searcher) {
    Shared *shared = &searcher->shared;
    const Plan *plan = &shared->plan;
    const EvalRecipe *recipe = &plan->recipe;
    if (shared->evaluator.kernel != NULL) shared->evaluator.kernel = plan->kernel;
    if (searcher->is_prepared && memcmp(&searcher->recipe, recipe, sizeof *recipe) == 0) return;
    eval_prepare(&shared->evaluator, recipe, &plan->model->network, plan->kernel);
    Policy plain;
    const bool is_learned = recipe->kind == EVAL_LEARNED;
    if (!is_learned) urgency_plain_policy(&plain, family_of(recipe->variant) == FAMILY_PENTE);
    urgency_prepare(&shared->urgencies, is_learned ? &plan->model->policy : &plain,
                    recipe->variant);
    searcher->recipe = *recipe;
    searcher->is_prepared = true;
}

/* A style makes one player's shapes weigh more: the mover's to attack, the opponent's to be safe.
 */
static void apply_style(Searcher *searcher, const Referee *position) {
    enum { EMPHASIS = 25, CLEAR_LEAD = SCORE_PER_LOGIT / 2 };
    Plan *plan = &searcher->shared.plan;
    Style style = plan->style;
    if (style == STYLE_ADAPTIVE) {
        Worker *leader = searcher->workers[0];
        follow_recipe(searcher);
        worker_load(leader, &searcher->shared, position);
        const Score lead = worker_evaluate(leader);
        if (lead > CLEAR_LEAD) style = STYLE_SAFE;
        if (lead < -CLEAR_LEAD) style = STYLE_AGGRESSIVE;
    }
    if (style == STYLE_AGGRESSIVE) plan->recipe.emphasis[position->to_move] = EMPHASIS;
    if (style == STYLE_SAFE) plan->recipe.emphasis[player_other(position->to_move)] = EMPHASIS;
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
                                           searcher->shared.plan.limits.time_ns);
    if (used != searcher->used_bytes) {
        pages_fit(searcher->tables, used - proof_share(used));
        pages_fit(proof_table(searcher), proof_share(used));
    }
    searcher->used_bytes = used;
    searcher->shared.table.buckets = searcher->tables;
    searcher->shared.table.count = (used - proof_share(used)) / sizeof(Bucket);
}

/* Nodes fall at random, so a hundred for each huge page leave none untouched. */
static void note_warmth(Searcher *searcher) {
    enum { BYTES_PER_NODE = 16 << 10 };
    if (searcher->shared.nodes >= searcher->used_bytes / BYTES_PER_NODE)
        searcher->warm_bytes = searcher->used_bytes;
}

static void prepare_shared(Searcher *searcher, const Referee *position) {
    Shared *shared = &searcher->shared;
    Plan *plan = &shared->plan;
    apply_style(searcher, position);
    follow_recipe(searcher);
    fit_tables(searcher);
    shared->table.salt = hash_bytes(hash_bytes(0, &plan->recipe, sizeof plan->recipe),
                                    &plan->parameters, sizeof plan->parameters);
    shared->table.age++;
    shared->nodes = 0;
    shared->depth = 1;
    shared->stop = false;
}

static void prepare_worker(Searcher *searcher, int32_t index, const Referee *position,
                           SearchLine *lines, int32_t line_count) {
    enum { FIRST_POLL = 256 }; /* even with no time at all, the search sees the obvious */
    Worker *worker = searcher->workers[index];
    worker->parameters = searcher->shared.plan.parameters;
    worker->index = index;
    worker->stopped = false;
    worker->nodes = worker->nodes_told = 0;
    worker->next_poll = (uint64_t)min64(searcher->shared.plan.limits.nodes, FIRST_POLL);
    for (Player player = PLAYER_1; player <= PLAYER_2; player++)
        for (Point point = 0; point < POINT_COUNT; point++)
            worker->history[player][point] /= 2;
    worker_load(worker, &searcher->shared, position);
    root_start(worker, lines, line_count);
}

Status searcher_run(Searcher *searcher, const Plan *plan, const Referee *position,
                    const Query *query, Report *report, Error *error) {
    Shared *shared = &searcher->shared;
    shared->start_ns = clock_wall_ns();
    const int32_t line_count = min32(query->line_count, POINT_COUNT);
    shared->plan = *plan;
    shared->plan.threads = searcher_threads(plan);
    if (model_check_rules(plan->model, position->rules, error) != STATUS_OK ||
        reserve(searcher, &shared->plan, line_count, error) != STATUS_OK)
        return error->cause;
    shared->query = query;
    prepare_shared(searcher, position);

    SearchLine *reported = &searcher->lines[line_count];
    prepare_worker(searcher, 0, position, searcher->lines, line_count);
    for (int32_t i = 1; i < shared->plan.threads; i++)
        prepare_worker(searcher, i, position, &reported[line_count + i], 1);
    certify_start(&searcher->certifier, searcher->workers[0], proof_table(searcher),
                  proof_share(searcher->used_bytes) / sizeof(ProofEntry));
    const Status status =
        deepen_run(searcher->workers, &searcher->certifier, reported, report, error);
    note_warmth(searcher);
    return status;
}
