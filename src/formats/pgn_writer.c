#include "formats/pgn.h"

#include <inttypes.h>
#include <string.h>

#include "rules/notation.h"

enum { LINE_WIDTH = 80 };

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

typedef struct {
    FILE *out;
    size_t column;
} Paragraph;

/* Writes the space or line break that must come before a word of this length. */
static void make_room(Paragraph *paragraph, size_t length) {
    if (paragraph->column > 0) {
        const bool fits = paragraph->column + 1 + length <= LINE_WIDTH;
        putc(fits ? ' ' : '\n', paragraph->out);
        paragraph->column = fits ? paragraph->column + 1 : 0;
    }
    paragraph->column += length;
}

static void write_word(Paragraph *paragraph, const char *word) {
    make_room(paragraph, strlen(word));
    fputs(word, paragraph->out);
}

/* A comment stays on one line, and has no brace of its own, so no reader takes it for more. */
static void write_comment(Paragraph *paragraph, const char *comment) {
    make_room(paragraph, strlen(comment) + 2);
    putc('{', paragraph->out);
    for (; *comment != '\0'; comment++)
        putc(is_control(*comment) || strchr("{}", *comment) ? '?' : *comment, paragraph->out);
    putc('}', paragraph->out);
}

void pgn_write_moves(FILE *out, Rules rules, const Point *moves, int32_t count, const char *comment,
                     Result result) {
    Paragraph paragraph = {.out = out};
    putc('\n', out);
    for (int32_t i = 0; i < count; i++) {
        if (i % 2 == 0) {
            char number[16];
            snprintf(number, sizeof number, "%d.", i / 2 + 1);
            write_word(&paragraph, number);
        }
        write_word(&paragraph, notation_name(rules, moves[i]).text);
    }
    if (*comment != '\0') write_comment(&paragraph, comment);
    write_word(&paragraph, pgn_result_text(result));
    fputs("\n\n", out);
}
