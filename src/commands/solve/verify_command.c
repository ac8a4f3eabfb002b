/* verify_command.c: `pentad verify`. */
#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/numbers.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "output/json.h"
#include "proof/checker.h"
#include "rules/notation.h"

static const Option options[] = {
    {"exhaustive", NULL, "play every legal reply, passing over none; for small proofs"},
    {"json", NULL, "print one JSON object for each proof"},
};

/* The play comes first, since it can tell what an alteration broke. */
static Status check(const Proof *proof, CheckMode mode, CheckResult *checked, Error *error) {
    const Status status = checker_check(&proof->claims, &proof->steps, mode, checked, error);
    if (status == STATUS_VALUE) error->line = proof->lines[checked->step];
    if (status != STATUS_OK || proof->has_right_checksum) return status;
    error_format(error, STATUS_VALUE, "the checksum is wrong: the proof has been altered");
    error->line = proof->last_line;
    return STATUS_VALUE;
}

static const char *verdict_of(const Claims *claims) {
    if (claims->list[0].goal == GOAL_HOLD) return "draw";
    return claims->list[0].player == claims->position.to_move ? "win" : "loss";
}

static json_t *stones_json(const Referee *position, Player player) {
    json_t *names = json_array();
    for (Point point = 0; point < POINT_COUNT; point++)
        if (referee_stone(position, point) == player)
            names = json_with_item(names, json_string(notation_name(position->rules, point).text));
    return names;
}

static bool print_json(const Proof *proof, CheckResult checked) {
    const Referee *position = &proof->claims.position;
    const Claim *claim = &proof->claims.list[0];
    return json_print_line(json_pack(
        "{sb ss so ss ss si si si s[ii] s[oo] sI sI}", "valid", true, "verdict",
        verdict_of(&proof->claims), "plies",
        claim->goal == GOAL_WIN ? json_integer(claim->plies) : json_null(), "rules",
        rules_variant(position->rules)->name, "opening", opening_name(position->rules.opening),
        "size", position->rules.size, "ply", position->ply, "to_move", (int)position->to_move + 1,
        "captured", position->captured[PLAYER_1], position->captured[PLAYER_2], "stones",
        stones_json(position, PLAYER_1), stones_json(position, PLAYER_2), "steps",
        (json_int_t)proof->steps.count, "moves_played", (json_int_t)checked.moves));
}

/* A proof is of no use without the position that it is of. */
static void print_text(const Proof *proof, CheckResult checked) {
    const Referee *position = &proof->claims.position;
    const Claim *claim = &proof->claims.list[0];
    printf("Verified: a %s for %c, to move", verdict_of(&proof->claims), "XO"[position->to_move]);
    if (claim->goal == GOAL_WIN)
        printf(", within %d %s", claim->plies, claim->plies == 1 ? "ply" : "plies");
    printf(" (%u steps, %" PRIu64 " moves played).\n", proof->steps.count, checked.moves);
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

static bool verify(const Arguments *arguments, const char *path) {
    const bool is_stdin = strcmp(path, "-") == 0;
    FILE *file = is_stdin ? stdin : fopen(path, "re");
    if (file == NULL) {
        message_error(path, 0, "%s", strerror(errno));
        return false;
    }
    Proof proof;
    CheckResult checked;
    Error error;
    const CheckMode mode =
        arguments_has(arguments, "exhaustive") ? CHECK_EVERY_REPLY : CHECK_BY_RELEVANCE;
    bool is_good = proof_read(file, &proof, &error) == STATUS_OK &&
                   check(&proof, mode, &checked, &error) == STATUS_OK;
    if (!is_good)
        message_error(is_stdin ? "stdin" : path, error.line, "%s", error.message);
    else if (arguments_has(arguments, "json"))
        is_good = print_json(&proof, checked);
    else
        print_text(&proof, checked);
    proof_free(&proof);
    if (!is_stdin) (void)fclose(file);
    return is_good;
}

static ExitStatus run(const Arguments *arguments) {
    bool is_good = true;
    for (int32_t i = 0; i < arguments->operand_count; i++)
        is_good &= verify(arguments, arguments->operands[i]);
    return is_good ? EXIT_DONE : EXIT_BAD_INPUT;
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
