/* verify_command.c: `pentad verify`. */
#include <inttypes.h>

#include "base/clock.h"
#include "base/cpu.h"
#include "base/numbers.h"
#include "base/parallel.h"
#include "cli/commands.h"
#include "cli/outputs.h"
#include "cli/signals.h"
#include "commands/solve/solve.h"
#include "commands/solve/verify.h"
#include "output/json.h"
#include "rules/notation.h"

static const Option options[] = {
    {"exhaustive", NULL, "play every legal reply, passing over none; for small proofs"},
    {"threads", "N", "all cores by default"},
    {"checkpoint", "FILE", "save how far it has come, and resume from there if the file exists"},
    {"checkpoint-every", "MS", "how often; 30000 by default"},
    {"json", NULL, "print one JSON object for each proof"},
};

static json_t *stones_json(const Referee *position, Player player) {
    json_t *names = json_array();
    for (Point point = 0; point < POINT_COUNT; point++)
        if (referee_stone(position, point) == player)
            names = json_with_item(names, json_string(notation_name(position->rules, point).text));
    return names;
}

static bool print_json(const Proof *proof, const Verifier *verifier) {
    const Referee *position = &proof->claims.position;
    const Claim *claim = &proof->claims.list[0];
    return json_print_line(json_pack(
        "{sb ss so ss ss si si si s[ii] s[oo] sI sI}", "valid", true, "verdict",
        solve_verdict_name(claims_verdict(&proof->claims)), "plies",
        claim->goal == GOAL_WIN ? json_integer(claim->plies) : json_null(), "rules",
        rules_variant(position->rules)->name, "opening", opening_name(position->rules.opening),
        "size", position->rules.size, "ply", position->ply, "to_move", (int)position->to_move + 1,
        "captured", position->captured[PLAYER_1], position->captured[PLAYER_2], "stones",
        stones_json(position, PLAYER_1), stones_json(position, PLAYER_2), "steps",
        (json_int_t)verifier->steps, "moves_played", (json_int_t)verifier->moves));
}

/* A proof is of no use without the position that it is of. */
static void print_text(const Proof *proof, const Verifier *verifier) {
    const Referee *position = &proof->claims.position;
    const Claim *claim = &proof->claims.list[0];
    printf("Verified: a %s for %c, to move", solve_verdict_name(claims_verdict(&proof->claims)),
           "XO"[position->to_move]);
    if (claim->goal == GOAL_WIN)
        printf(", within %d %s", claim->plies, claim->plies == 1 ? "ply" : "plies");
    printf(" (%" PRIu64 " steps, %" PRIu64 " moves played).\n", verifier->steps, verifier->moves);
    printf("Rules: %s, %dx%d, %s opening\n", rules_variant(position->rules)->name,
           position->rules.size, position->rules.size, opening_name(position->rules.opening));
    printf("Moves so far: %d\n", position->ply);
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        printf("%c:", "XO"[player]);
        for (Point point = 0; point < POINT_COUNT; point++)
            if (referee_stone(position, point) == player)
                printf(" %s", notation_name(position->rules, point).text);
        putchar('\n');
    }
    if (rules_variant(position->rules)->longest_capture > 0)
        printf("Captured: X %d, O %d\n", position->captured[PLAYER_1],
               position->captured[PLAYER_2]);
}

static bool verify(const Arguments *arguments, FileVerifier *files, const char *path) {
    Verifier *verifier = &files->verifier;
    Proof proof;
    verifier->steps = verifier->moves = 0;
    if (files->checkpoint == NULL) verifier->known.used = 0; /* each is checked in full */
    bool is_good = verify_read(path, &proof) && verify_check(files, path, &proof);
    if (is_good && arguments_has(arguments, "json"))
        is_good = print_json(&proof, verifier);
    else if (is_good)
        print_text(&proof, verifier);
    proof_free(&proof);
    return is_good;
}

static ExitStatus verify_all(const Arguments *arguments, FileVerifier *files) {
    if (!verify_resume(files)) return EXIT_BAD_INPUT;
    bool is_good = true;
    progress_start(&files->progress, PROGRESS_USUAL_PACE);
    if (files->checkpoint != NULL) signals_catch(SIGNALS_ALL);
    for (int32_t i = 0; i < arguments->operand_count && (is_good || !signals_have_come(NULL)); i++)
        is_good &= verify(arguments, files, arguments->operands[i]);
    if (files->checkpoint != NULL) (void)signals_release();
    return is_good ? EXIT_DONE : EXIT_BAD_INPUT;
}

static ExitStatus run(const Arguments *arguments) {
    const bool is_exhaustive = arguments_has(arguments, "exhaustive");
    int64_t threads = min64(cpu_count(), MAX_PARALLEL_THREADS);
    int64_t save_ms = USUAL_CHECKPOINT_MS;
    if (!arguments_integer(arguments, "threads", 1, MAX_PARALLEL_THREADS, &threads) ||
        !arguments_integer(arguments, "checkpoint-every", 1, INT32_MAX, &save_ms))
        return EXIT_BAD_USAGE;
    FileVerifier files = {
        .verifier = {.mode = is_exhaustive ? CHECK_EVERY_REPLY : CHECK_BY_RELEVANCE,
                     .threads = (int32_t)threads},
        .checkpoint = arguments_text(arguments, "checkpoint"),
        .save_every_ns = save_ms * NS_PER_MS};
    if (is_exhaustive && files.checkpoint != NULL)
        return arguments_refuse(arguments,
                                "--exhaustive is for small proofs, and has no checkpoint");
    ExitStatus status = outputs_claim(arguments, OUTPUT_OPTIONS("checkpoint"), OUTPUT_REPLACED,
                                      arguments->operands, arguments->operand_count);
    if (status == EXIT_DONE) status = verify_all(arguments, &files);
    verifier_close(&files.verifier);
    return status;
}

const Command verify_command = {
    .name = "verify",
    .operands = "PROOF...",
    .summary = "Check a proof with the referee alone",
    .description = "The status is 0 only if every proof is complete and correct.\n",
    .example = "  pentad verify win.proof\n",
    .min_operands = 1,
    .max_operands = OPERANDS_UNLIMITED,
    .options = options,
    .option_count = COUNT_OF(options),
    .run = run,
};
