/* built_in.c: the solutions of data/solutions. */
#include "solution/solution.h"

/* Each is a string, whose last NUL is not of the file. */
static const uint8_t gomoku[] = {
#include "solution/gomoku.inc"
};

static const uint8_t standard[] = {
#include "solution/standard.inc"
};

/* Tournament and G-Pente are Standard Pente once their openings are over. */
const uint8_t *solution_built_in(Rules rules, size_t *size) {
    const bool is_gomoku = rules.id == VARIANT_GOMOKU;
    const VariantId id = is_gomoku ? VARIANT_GOMOKU : VARIANT_STANDARD;
    if (rules_plain_variant(rules.id) != id || rules.size != rules_usual(id).size) return NULL;
    *size = is_gomoku ? sizeof gomoku - 1 : sizeof standard - 1;
    return is_gomoku ? gomoku : standard;
}
