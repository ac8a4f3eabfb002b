/* checkpoint.c: the tree and its steps in a file. docs/solving.md has the format. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "rules/notation.h"
#include "solve/private.h"

static const char kind[] = "pentad-checkpoint";

/* Costs are written as whole numbers: their logarithms, in so many parts of a doubling. */
enum { COST_PARTS = 256, MOST_COST = 100 * COST_PARTS };

static Word name_of(StepId id, const StepId *numbers) {
    return proof_step_name(step_renumbered(id, numbers));
}

static PointName name_of_move(const PnTree *tree, Point move) {
    return move == POINT_NONE ? (PointName){"-"} : notation_name(tree->position.rules, move);
}

static void put_node(ProofText *stream, const PnTree *tree, PnId id, const StepId *numbers) {
    const PnNode *node = pn_node(tree, id);
    const bool is_solved = pn_is_solved(tree, id);
    PnId children[POINT_COUNT];
    int32_t count = 0;
    for (PnId child = node->child; child != PN_NONE && !is_solved;
         child = pn_node(tree, child)->sibling)
        children[count++] = child;
    proof_text_put(stream, "%s %d %d", name_of_move(tree, node->move).text, node->kind, count);
    proof_text_put(stream, "%s %d %s %d", name_of(node->proof.step, numbers).text,
                   is_solved ? node->proof.plies : 0,
                   name_of(is_solved ? NO_STEP : node->otherwise, numbers).text, node->others);
    proof_text_put(stream, "%.0f %" PRIu64 " %" PRIu64,
                   ceil(COST_PARTS * log2(node->own_cost + 1.0)), node->work, node->effort);
    proof_text_put(stream, "%s %d %d %s", name_of(is_solved ? NO_STEP : node->guide, numbers).text,
                   node->is_outlined && !is_solved, node->symmetries > 1,
                   name_of_move(tree, node->favourite).text);
    proof_text_put_line_end(stream);
    while (count > 0)
        put_node(stream, tree, children[--count], numbers);
}

bool solver_save(Solver *solver, FILE *file) {
    const PnTree *tree = &solver->tree;
    mutex_lock(&solver->steps.lock);
    StepId *numbers = calloc((size_t)solver->steps.count + 1, sizeof *numbers);
    const bool has_memory = numbers != NULL;
    if (has_memory) {
        ProofText stream = proof_text_writing(&(Sink){.file = file});
        pn_want_steps(tree, numbers);
        proof_put_position(&stream, kind, PROOF_VERSION, &tree->position);
        proof_put_steps(&stream, tree->position.rules, &solver->steps, numbers);
        put_node(&stream, tree, ROOT_WIN, numbers);
        put_node(&stream, tree, ROOT_LOSS, numbers);
        proof_text_put_checksum(&stream);
    }
    mutex_unlock(&solver->steps.lock);
    free(numbers);
    return has_memory;
}

static StepId get_step(ProofText *stream, const PnTree *tree) {
    Word word = proof_text_word(stream);
    return proof_get_step_name(stream, word.text, NO_STEP, tree->steps->count);
}

/* Older versions counted costs in thousands of nodes, and kept no effort. */
static void get_newer_fields(ProofText *stream, const PnTree *tree, PnNode *node,
                             const Referee *position) {
    enum { OLD_COST_UNIT = 1000 };
    if (stream->version < PROOF_VERSION) {
        node->own_cost = cost_least(node->own_cost * OLD_COST_UNIT, COST_HOPELESS);
        node->effort = 0;
        return;
    }
    node->guide = get_step(stream, tree);
    node->is_outlined = proof_text_next_number(stream, 0, node->guide != NO_STEP) != 0;
    if (proof_text_next_number(stream, 0, 1) != 0)
        node->symmetries = (uint8_t)symmetries_of(position);
    const Word favourite = proof_text_word(stream);
    node->favourite = (int16_t)proof_text_point(stream, position->rules, favourite.text);
}

/* Reads the rest of a node's line, and returns how many children follow. */
static int32_t get_fields(ProofText *stream, const PnTree *tree, PnNode *node,
                          const Referee *position) {
    const int32_t most_plies = proof_most_plies(stream->version);
    const bool attacks = node->kind == NODE_ATTACK;
    node->kind = (uint8_t)proof_text_next_number(stream, attacks ? NODE_ATTACK : NODE_UNREAD,
                                                 attacks ? NODE_ATTACK : NODE_DEFENCE);
    const int32_t count = (int32_t)proof_text_next_number(stream, 0, MAX_SIZE * MAX_SIZE);
    node->proof.step = get_step(stream, tree);
    node->proof.plies = (int32_t)proof_text_next_number(stream, 0, most_plies);
    node->otherwise = get_step(stream, tree);
    node->others = (int16_t)proof_text_next_number(stream, 0, most_plies);
    node->own_cost = fminf(
        exp2f((float)proof_text_next_number(stream, 0, MOST_COST) / COST_PARTS) - 1, COST_HOPELESS);
    node->work = (uint64_t)proof_text_next_number(stream, 0, INT64_MAX / 16);
    node->effort = (uint64_t)proof_text_next_number(stream, 0, INT64_MAX / 16);
    get_newer_fields(stream, tree, node, position);
    const bool is_solved = node->proof.step != NO_STEP;
    if (is_solved || node->kind == NODE_UNREAD ? count != 0
                                               : node->kind == NODE_PASSING && count != 1)
        proof_text_fail(stream, "this kind of node cannot have %d children", count);
    return count;
}

static void get_node(ProofText *stream, PnTree *tree, PnId id) {
    const PnPosition at = pn_locate(tree, id);
    PnNode *node = pn_node(tree, id);
    PointSet seen = {{0}};
    for (int32_t count = get_fields(stream, tree, node, &at.position);
         count > 0 && !stream->has_failed; count--) {
        const Word word = proof_text_next_line(stream);
        const Point move = proof_text_point(stream, at.position.rules, word.text);
        const bool is_allowed = node->kind == NODE_PASSING
                                    ? move == POINT_NONE && !referee_is_over(&at.position)
                                    : referee_is_legal(&at.position, move);
        if (!is_allowed || set_has(&seen, move) || at.plies > MAX_TREE_PLIES)
            proof_text_fail(stream, "'%s' cannot be played here", word.text);
        if (!pn_has_room(tree, 1)) proof_text_fail(stream, "the tree needs a larger hash");
        set_add(&seen, move);
        if (!stream->has_failed) get_node(stream, tree, pn_add(tree, id, move, 0));
    }
    if (!stream->has_failed) pn_refresh(tree, id);
}

Status solver_load(Solver *solver, FILE *file, Error *error) {
    PnTree *tree = &solver->tree;
    ProofText stream = proof_text_reading((ProofInput){.file = file}, error);
    size_t reply_count = 0;
    const Referee position = proof_get_position(&stream, kind);
    if (!proof_same_position(&position, &tree->position))
        proof_text_fail(&stream, "it is of another position");
    const StepId count = proof_get_step_count(&stream, &reply_count);
    proof_get_steps(&stream, position.rules, count, 0, &solver->steps, NULL);
    for (PnId root = ROOT_WIN; root <= ROOT_LOSS; root++) {
        proof_text_expect(&stream, "-");
        get_node(&stream, tree, root);
    }
    if (!proof_text_finish(&stream))
        proof_text_fail(&stream, "it is damaged: the checksum is wrong");
    return stream.has_failed ? error->cause : STATUS_OK;
}
