#include "formats/pgn/pgn.h"

#include <inttypes.h>

/* What pente.org calls the game, or the nearest that it has. */
static const char *game_name(Rules rules) {
    const bool is_keryo = rules.id == VARIANT_KERYO;
    if (rules_variant(rules)->longest_capture == 0) return "Gomoku";
    if (rules.id == VARIANT_POOF) return "Poof-Pente";
    if (rules.id == VARIANT_BOAT) return "Boat-Pente";
    if (rules.id == VARIANT_O_PENTE) return "O-Pente";
    if (rules.opening == OPENING_SWAP) return is_keryo ? "DK-Pente" : "D-Pente";
    if (rules.opening == OPENING_SWAP2) return is_keryo ? "Swap2-Keryo" : "Swap2-Pente";
    if (is_keryo) return "Keryo-Pente";
    return rules.opening == OPENING_G_PENTE ? "G-Pente" : "Pente";
}

static bool is_control(char c) {
    return (unsigned char)c < ' ' || c == 0x7F;
}

void pgn_write_tag(FILE *out, const char *name, const char *value) {
    fprintf(out, "[%s \"", name);
    for (; *value != '\0'; value++) {
        if (*value == '"' || *value == '\\') putc('\\', out);
        putc(is_control(*value) ? '?' : *value, out);
    }
    fputs("\"]\n", out);
}

void pgn_write_number(FILE *out, const char *name, int64_t value) {
    fprintf(out, "[%s \"%" PRId64 "\"]\n", name, value);
}

void pgn_write_start(FILE *out, Rules rules) {
    pgn_write_tag(out, "Game", game_name(rules));
    pgn_write_number(out, PGN_FORMAT_TAG, PGN_FORMAT);
}

void pgn_write_rules(FILE *out, Rules rules) {
    pgn_write_tag(out, "Rules", rules_variant(rules)->name);
    pgn_write_number(out, "Size", rules.size);
    pgn_write_tag(out, "Opening", opening_name(rules.opening));
}

const char *pgn_result_text(Result result) {
    static const char *const texts[] = {[RESULT_UNKNOWN] = "?",
                                        [RESULT_FIRST_WON] = "1-0",
                                        [RESULT_SECOND_WON] = "0-1",
                                        [RESULT_DRAW] = "1/2-1/2"};
    return texts[result];
}
