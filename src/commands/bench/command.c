/* command.c: `pentad bench`. */
#include <inttypes.h>
#include <stdio.h>

#include "api/engine.h"
#include "base/clock.h"
#include "base/numbers.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "commands/bench/bench.h"
#include "output/json.h"
#include "rules/game.h"
#include "search/settings.h"

#define USUAL_DEPTH "12"

static const Option options[] = {
    {"kernels", NULL, "time the evaluation with each kind of vector instructions instead"},
    {"json", NULL, "print one JSON object"},
};

static json_int_t per_second(uint64_t nodes, int64_t time_ns) {
    return (json_int_t)((double)nodes * 1e9 / (double)max64(time_ns, 1));
}

static bool print_result(const Arguments *arguments, const char *rules, BenchResult result) {
    const double wall_ms = (double)result.wall_ns / NS_PER_MS;
    const double cpu_ms = (double)result.cpu_ns / NS_PER_MS;
    const json_int_t wall_rate = per_second(result.nodes, result.wall_ns);
    const json_int_t cpu_rate = per_second(result.nodes, result.cpu_ns);
    if (arguments_has(arguments, "json"))
        return json_print_line(json_pack("{ss si sI sf sf sI sI}", "rules", rules, "positions",
                                         BENCH_POSITIONS, "nodes", (json_int_t)result.nodes,
                                         "time_ms", wall_ms, "cpu_ms", cpu_ms, "nps", wall_rate,
                                         "cpu_nps", cpu_rate));
    printf("Rules:      %s, %d positions\n", rules, BENCH_POSITIONS);
    printf("Wall time:  %.0f ms, %lld nodes a second\n", wall_ms, wall_rate);
    printf("CPU time:   %.0f ms, %lld nodes a second\n", cpu_ms, cpu_rate);
    printf("Nodes:      %" PRIu64 "\n", result.nodes);
    return true;
}

static bool print_kernels(PentadGame *game, bool as_json) {
    static const char *const names[CPU_PATH_COUNT] = {"scalar", "sse2", "neon", "avx2", "avx512"};
    double scalar_ns = 0;
    for (CpuPath path = CPU_SCALAR; path <= CPU_AVX512; path++) {
        if (!cpu_has(path)) continue;
        const double ns = bench_kernel_ns(path, game);
        if (path == CPU_SCALAR) scalar_ns = ns;
        if (ns < 0) message_error(NULL, 0, "out of memory");
        if (ns < 0 || (as_json && !json_print_line(json_pack("{ss sf sf}", "kernel", names[path],
                                                             "ns", ns, "speedup", scalar_ns / ns))))
            return false;
        if (!as_json) printf("%-7s %5.0f ns a move, %4.1fx\n", names[path], ns, scalar_ns / ns);
    }
    return true;
}

static ExitStatus run(const Arguments *arguments) {
    const EngineOptions *engine_options = &arguments->engine_options;
    Error error;
    BenchResult result;
    PentadGame *game = pentad_game_new(engine_options->rules, engine_options->size,
                                       engine_options->opening, &error);
    if (game != NULL && arguments_has(arguments, "kernels")) {
        const bool is_printed = print_kernels(game, arguments_has(arguments, "json"));
        pentad_game_free(game);
        return is_printed ? EXIT_DONE : EXIT_BAD_INPUT;
    }
    PentadEngine *engine = game != NULL ? engine_new(&engine_options->settings, &error) : NULL;
    bool done = engine != NULL &&
                (settings_have_limit(engine_settings(engine)) ||
                 pentad_engine_set(engine, "depth", USUAL_DEPTH, &error) == STATUS_OK) &&
                bench_run(engine, game, &result, &error) == STATUS_OK;
    if (done)
        done = print_result(arguments, pentad_game_state(game)->rules, result);
    else
        message_error(NULL, 0, "%s", error.message);
    pentad_engine_free(engine);
    pentad_game_free(game);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command bench_command = {
    .name = "bench",
    .operands = "",
    .summary = "Measure the search's speed on fixed positions",
    .description =
        "Each is searched to depth " USUAL_DEPTH
        " unless a limit is given. A node is one move tried. On\n"
        "one thread the node count is the same on every machine, and so identifies the search.\n",
    .example = "  pentad bench --time 200 --threads 2\n",
    .options = options,
    .option_count = COUNT_OF(options),
    .takes_rules = true,
    .takes_settings = true,
    .run = run,
};
