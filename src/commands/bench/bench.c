#include "commands/bench/bench.h"

#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "base/pages.h"
#include "eval/kernel.h"
#include "rules/game.h"
#include "rules/notation.h"
#include "search/weights_file.h"

/* Even positions from the engine's own games. */
static const char *const positions[BENCH_POSITIONS] = {
    "K10 G9 L8 K8 N10 M10 M9 K7 L9 N9",
    "K10 J7 L11 G8 J9 H8 G9 F8 K6 H8 E8",
    "K10 K9 L12 J9 L9 H9 J12 J11 K12 G9 F9 M8",
    "K10 N9 L7 L9 K8 J9 K9 M6 K8 K11 M11 M9 L10",
    "K10 L8 L13 L11 N11 J10 K14 J15 O10 M12 N13 K9 M7 M12",
    "K10 K12 L7 M10 N9 M8 M9 O9 K7 L9 K8 K9 N7 K6 N9",
    "K10 K9 H13 M10 H11 M9 H12 H10 M11 L9 M8 M9 J9 L11 K13 H8",
    "K10 N11 L7 K11 N7 L9 M7 O7 N9 L11 M11 L12 J11 L10 L11 K11 L11",
    "K10 M10 L13 N12 K12 M14 J11 L9 H10 H12 J11 G9 K8 J9 H8 H9 K9 K11",
    "K10 K7 J7 M12 M8 L9 K6 H8 L5 N9 J5 H4 M4 N3 J6 J8 M6 L7 K6",
    "K10 L13 M13 L8 M12 M11 K12 M14 M12 N13 L11 J13 N15 M10 M9 L13 M13 M11 M16 L17",
    "K10 H10 G8 J8 J6 K12 H7 F9 K7 L8 K8 H5 K7 K9 L10 K9 J10 K6 J6 H9 M7",
    "K10 J13 H13 L9 K12 K11 H12 H11 J11 H14 H12 L13 H10 M13 G15 N13 O13 J13 K13 K14 L15 J10",
    "K10 H9 L8 L9 J10 K9 J9 J8 K7 M9 G10 N9 O9 J8 L10 J11 H7 K9 J9 H8 L11 L12 L11",
    "K10 G12 L7 N11 K8 J9 M6 K11 K6 M11 O11 L11 J11 L9 L6 H12 J11 J6 M8 N9 M9 M10 M7 M5",
    "K10 K7 L8 G8 J10 L10 H10 M7 H8 G10 J9 G7 G9 J7 L7 H7 F7 K8 G6 F10 L6 L5 H6 K6 L9",
};

static void play_if_allowed(PentadGame *game, PentadPoint move) {
    if (pentad_game_ban(game, move) == PENTAD_BAN_FOUL) return;
    if (pentad_game_play(game, move, NULL) == STATUS_OK &&
        pentad_game_state(game)->ending != PENTAD_IN_PLAY)
        (void)pentad_game_undo(game, NULL);
}

void bench_position(int32_t index, PentadGame *game) {
    const Rules pente = rules_usual(VARIANT_STANDARD);
    const int32_t shift = pentad_game_state(game)->size / 2 - pente.size / 2;
    for (const char *rest = positions[index]; *rest != '\0'; rest += strspn(rest, " ")) {
        const size_t length = strcspn(rest, " ");
        PointName name;
        Point point = POINT_NONE;
        Error error;
        (void)snprintf(name.text, sizeof name.text, "%.*s", (int)length, rest);
        if (notation_parse(pente, name.text, &point, &error) == STATUS_OK)
            play_if_allowed(game, (PentadPoint){point_x(point) + shift, point_y(point) + shift});
        rest += length;
    }
}

static void take_back_all(PentadGame *game) {
    while (pentad_game_state(game)->ply > 0)
        (void)pentad_game_undo(game, NULL);
}

Status bench_run(PentadEngine *engine, PentadGame *game, BenchResult *result, Error *error) {
    *result = (BenchResult){.cpu_ns = -clock_process_cpu_ns(), .wall_ns = -clock_wall_ns()};
    for (int32_t i = 0; i < BENCH_POSITIONS; i++) {
        bench_position(i, game);
        pentad_engine_clear(engine);
        const PentadAnalysis *analysis = pentad_engine_search(engine, game, NULL, error);
        take_back_all(game);
        if (analysis == NULL) return error->cause;
        result->nodes += analysis->nodes;
    }
    result->cpu_ns += clock_process_cpu_ns();
    result->wall_ns += clock_wall_ns();
    return STATUS_OK;
}

typedef struct {
    BoundNetwork bound;
    Activations activations;
    Board board;
} KernelBench;

double bench_kernel_ns(CpuPath path, PentadGame *game) {
    enum { REPEATS = 2000 };
    KernelBench *bench = pages_new(sizeof *bench);
    if (bench == NULL) return -1;
    const Kernel *kernel = kernel_choose(path);
    const VariantId variant = game->now.rules.id;
    int64_t time_ns = 0;
    network_bind(&weights_file_built_in(family_of(variant))->network, variant, &bench->bound);
    for (int32_t i = 0; i < BENCH_POSITIONS; i++) {
        bench_position(i, game);
        board_load(&bench->board, &game->now, NULL);
        take_back_all(game);
        time_ns -= clock_thread_cpu_ns();
        for (int32_t repeat = 0; repeat < REPEATS; repeat++)
            (void)kernel->evaluate(&bench->bound, &bench->board, &bench->activations);
        time_ns += clock_thread_cpu_ns();
    }
    pages_free(bench, sizeof *bench);
    return (double)max64(time_ns, 1) / (BENCH_POSITIONS * REPEATS);
}
