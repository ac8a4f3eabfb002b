#include "proof/proof.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "rules/notation.h"

static const char *const stone_keys[PLAYER_COUNT] = {"first", "second"};
static const char *const goal_names[] = {[GOAL_WIN] = "wins", [GOAL_HOLD] = "holds"};

static Opening opening_in_force(const Referee *position) {
    return position->ply < OPENING_PLIES ? position->rules.opening : OPENING_FREE;
}

bool proof_same_position(const Referee *a, const Referee *b) {
    return a->rules.id == b->rules.id && a->rules.size == b->rules.size &&
           a->to_move == b->to_move && opening_in_force(a) == opening_in_force(b) &&
           (opening_in_force(a) == OPENING_FREE || a->ply == b->ply) &&
           memcmp(a->grid, b->grid, sizeof a->grid) == 0 &&
           memcmp(a->captured, b->captured, sizeof a->captured) == 0;
}

void proof_put_position(Sheet *sheet, const char *kind, int32_t plies, const Referee *position) {
    const Rules rules = position->rules;
    sheet_put(sheet, "%s %d", kind, plies <= MAX_PLIES_OF_VERSION_1 ? 1 : PROOF_VERSION);
    sheet_put_line_end(sheet);
    sheet_put(sheet, "rules %s %d %s", rules_variant(rules)->name, rules.size,
              opening_name(rules.opening));
    sheet_put_line_end(sheet);
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        sheet_put(sheet, "%s", stone_keys[player]);
        for (Point point = 0; point < POINT_COUNT; point++)
            if (referee_stone(position, point) == player)
                sheet_put(sheet, "%s", notation_name(rules, point).text);
        sheet_put_line_end(sheet);
    }
    sheet_put(sheet, "captured %d %d", position->captured[PLAYER_1], position->captured[PLAYER_2]);
    sheet_put_line_end(sheet);
    sheet_put(sheet, "turn %u %d", position->to_move + 1, position->ply);
    sheet_put_line_end(sheet);
}

static Rules get_rules(Sheet *sheet) {
    Rules rules = rules_usual(VARIANT_STANDARD);
    Error error;
    sheet_expect(sheet, "rules");
    const Word name = sheet_word(sheet);
    const int64_t size = sheet_next_number(sheet, MIN_SIZE, MAX_SIZE);
    const Word opening = sheet_word(sheet);
    if (rules_parse(name.text, size, opening.text, &rules, &error) != STATUS_OK)
        sheet_fail(sheet, "%s", error.message);
    return rules;
}

static Point get_point(Sheet *sheet, Rules rules, const char *text) {
    const Point point = sheet_point(sheet, rules, text);
    if (point == POINT_NONE) sheet_fail(sheet, "expected a point, not '%s'", text);
    return point;
}

/* A game with an opening rule began on the empty board, so each move left a stone, there or
 * captured. A false count could lift the rule, or make it bar a defence in the middle of a game. */
static bool fits_opening(const Referee *position) {
    if (position->rules.opening == OPENING_FREE) return true;
    const int32_t *captured = position->captured;
    if (position->ply < OPENING_PLIES && captured[PLAYER_1] + captured[PLAYER_2] > 0) return false;
    int32_t stones[PLAYER_COUNT + 1] = {captured[PLAYER_2], captured[PLAYER_1]};
    for (Point point = 0; point < POINT_COUNT; point++)
        stones[referee_stone(position, point)]++;
    return stones[PLAYER_1] == (position->ply + 1) / 2 && stones[PLAYER_2] == position->ply / 2 &&
           (int32_t)position->to_move == position->ply % 2;
}

Referee proof_get_position(Sheet *sheet, const char *kind, int32_t *most_plies) {
    Error error;
    const Word magic = sheet_next_line(sheet);
    if (strcmp(magic.text, kind) != 0) sheet_fail(sheet, "it does not begin with '%s'", kind);
    const int64_t version = sheet_next_number(sheet, 1, INT32_MAX);
    if (version > PROOF_VERSION)
        sheet_fail(sheet, "this release reads up to version %d, not %d", PROOF_VERSION,
                   (int32_t)version);
    *most_plies = version == 1 ? MAX_PLIES_OF_VERSION_1 : MAX_STRATEGY_PLIES;
    const Rules rules = get_rules(sheet);
    Referee position = referee_start(rules);
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        sheet_expect(sheet, stone_keys[player]);
        for (Word word = sheet_word(sheet); word.text[0] != '\0'; word = sheet_word(sheet))
            if (referee_place(&position, get_point(sheet, rules, word.text), player, &error) !=
                STATUS_OK)
                sheet_fail(sheet, "%s", error.message);
    }
    int32_t captured[PLAYER_COUNT];
    sheet_expect(sheet, "captured");
    for (Player player = PLAYER_1; player <= PLAYER_2; player++)
        captured[player] = (int32_t)sheet_next_number(sheet, 0, INT16_MAX);
    sheet_expect(sheet, "turn");
    const Player to_move = (Player)(sheet_next_number(sheet, 1, PLAYER_COUNT) - 1);
    if (referee_resume(&position, to_move, captured, &error) != STATUS_OK)
        sheet_fail(sheet, "%s", error.message);
    if (referee_is_over(&position)) sheet_fail(sheet, "the game is already over");
    position.rules = rules;
    position.ply = (int32_t)sheet_next_number(sheet, 0, MAX_MOVES);
    if (!fits_opening(&position))
        sheet_fail(sheet, "the stones do not fit the number of moves played");
    return position;
}

static void put_step(Sheet *sheet, Rules rules, const Step *step, StepId number,
                     const StepId *numbers) {
    sheet_put(sheet, "%u %s", number,
              step->move == POINT_NONE ? "-" : notation_name(rules, step->move).text);
    for (const Reply *reply = step->replies; reply != step->replies + step->reply_count; reply++)
        sheet_put(sheet, "%s:%u", notation_name(rules, reply->point).text, numbers[reply->next]);
    if (step->otherwise != NO_STEP) sheet_put(sheet, "*:%u", numbers[step->otherwise]);
    sheet_put_line_end(sheet);
}

void proof_put_steps(Sheet *sheet, Rules rules, const Steps *steps, StepId *numbers) {
    StepId count = 0;
    size_t reply_count = 0;
    for (StepId id = steps->count; id != NO_STEP; id--) {
        if (numbers[id] == 0) continue;
        const Step *step = steps_get(steps, id);
        numbers[step->otherwise] = 1;
        for (int32_t i = 0; i < step->reply_count; i++)
            numbers[step->replies[i].next] = 1;
        count++;
        reply_count += (size_t)step->reply_count;
    }
    sheet_put(sheet, "steps %u %zu", count, reply_count);
    sheet_put_line_end(sheet);
    numbers[NO_STEP] = NO_STEP;
    for (StepId id = 1, number = 0; id <= steps->count; id++) {
        if (numbers[id] == 0) continue;
        numbers[id] = ++number;
        put_step(sheet, rules, steps_get(steps, id), number, numbers);
    }
}

bool proof_write(FILE *file, const Thesis *thesis, const Steps *steps) {
    StepId *numbers = calloc((size_t)steps->count + 1, sizeof *numbers);
    if (numbers == NULL) return false;
    Sheet sheet = sheet_start(file, NULL);
    int32_t plies = 0;
    for (int32_t i = 0; i < thesis->claim_count; i++) {
        numbers[thesis->claims[i].first] = 1;
        plies = max32(plies, thesis->claims[i].plies);
    }
    proof_put_position(&sheet, "pentad-proof", plies, &thesis->position);
    proof_put_steps(&sheet, thesis->position.rules, steps, numbers);
    for (const Claim *claim = thesis->claims; claim < thesis->claims + thesis->claim_count;
         claim++) {
        sheet_put(&sheet, "claim %u %s %d %u", claim->player + 1, goal_names[claim->goal],
                  claim->plies, numbers[claim->first]);
        sheet_put_line_end(&sheet);
    }
    sheet_put_checksum(&sheet);
    free(numbers);
    return true;
}

StepId proof_get_step_count(Sheet *sheet, size_t *reply_count) {
    sheet_expect(sheet, "steps");
    const StepId count = (StepId)sheet_next_number(sheet, 0, MAX_PROOF_STEPS);
    *reply_count = (size_t)sheet_next_number(sheet, 0, MAX_PROOF_REPLIES);
    return count;
}

/* Reads "POINT:STEP" or "*:STEP". */
static void get_reply(Sheet *sheet, Rules rules, char *text, StepId id, Step *step,
                      Reply *replies) {
    char *colon = strchr(text, ':');
    if (colon == NULL || step->otherwise != NO_STEP) {
        sheet_fail(sheet, "expected a reply and its step, with '*' last, not '%s'", text);
        return;
    }
    *colon = '\0';
    const StepId next = (StepId)sheet_number(sheet, colon + 1, 1, id - 1);
    if (strcmp(text, "*") == 0) {
        step->otherwise = next;
        return;
    }
    const Point point = get_point(sheet, rules, text);
    if (step->reply_count > 0 && point <= replies[step->reply_count - 1].point)
        sheet_fail(sheet, "the reply %s is repeated or out of order", text);
    replies[step->reply_count++] = (Reply){point, next};
}

void proof_get_steps(Sheet *sheet, Rules rules, StepId count, Steps *steps, int32_t *lines) {
    for (StepId id = 1; id <= count && !sheet->has_failed; id++) {
        Reply replies[POINT_COUNT];
        Word word = sheet_next_line(sheet);
        char number[SHEET_WORD_SIZE];
        (void)snprintf(number, sizeof number, "%u", id);
        if (strcmp(word.text, number) != 0)
            sheet_fail(sheet, "expected step %u, not '%s'", id, word.text);
        if (lines != NULL) lines[id] = sheet->line;
        word = sheet_word(sheet);
        Step step = {.move = sheet_point(sheet, rules, word.text), .replies = replies};
        for (word = sheet_word(sheet); word.text[0] != '\0'; word = sheet_word(sheet))
            get_reply(sheet, rules, word.text, id, &step, replies);
        if (!sheet->has_failed && steps_append(steps, step) == NO_STEP)
            sheet_fail(sheet, "more steps or replies than were announced, or than the hash holds");
    }
}

static Claim get_claim(Sheet *sheet, StepId step_count, int32_t most_plies) {
    sheet_expect(sheet, "claim");
    Claim claim = {.player = (Player)(sheet_next_number(sheet, 1, PLAYER_COUNT) - 1)};
    const Word goal = sheet_word(sheet);
    claim.goal = strcmp(goal.text, goal_names[GOAL_WIN]) == 0 ? GOAL_WIN : GOAL_HOLD;
    if (strcmp(goal.text, goal_names[claim.goal]) != 0)
        sheet_fail(sheet, "expected 'wins' or 'holds', not '%s'", goal.text);
    claim.plies = (int32_t)sheet_next_number(sheet, 0, most_plies);
    claim.first = (StepId)sheet_next_number(sheet, 1, step_count);
    return claim;
}

static void get_claims(Sheet *sheet, Proof *proof, int32_t most_plies) {
    Thesis *thesis = &proof->thesis;
    const Claim *claims = thesis->claims;
    thesis->claims[thesis->claim_count++] = get_claim(sheet, proof->steps.count, most_plies);
    proof->lines[NO_STEP] = sheet->line;
    if (claims[0].goal == GOAL_WIN) return;
    thesis->claims[thesis->claim_count++] = get_claim(sheet, proof->steps.count, most_plies);
    if (claims[1].goal != GOAL_HOLD || claims[1].player == claims[0].player)
        sheet_fail(sheet, "a draw needs the other player to hold too");
}

Status proof_read(FILE *file, Proof *proof, Error *error) {
    Sheet sheet = sheet_start(file, error);
    size_t reply_count = 0;
    int32_t most_plies = 0;
    *proof = (Proof){.thesis.position = proof_get_position(&sheet, "pentad-proof", &most_plies)};
    const StepId count = proof_get_step_count(&sheet, &reply_count);
    const bool is_open = steps_open(&proof->steps, steps_bytes_for(count, reply_count));
    if (sheet.has_failed) return error->cause;
    proof->lines = calloc((size_t)count + 1, sizeof *proof->lines);
    if (!is_open || proof->lines == NULL) return error_no_memory(error);
    proof_get_steps(&sheet, proof->thesis.position.rules, count, &proof->steps, proof->lines);
    get_claims(&sheet, proof, most_plies);
    proof->has_right_checksum = sheet_finish(&sheet);
    proof->last_line = sheet.line;
    return sheet.has_failed ? error->cause : STATUS_OK;
}

void proof_free(Proof *proof) {
    steps_close(&proof->steps);
    free(proof->lines);
}
