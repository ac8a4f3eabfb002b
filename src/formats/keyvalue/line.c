#include "formats/keyvalue/line.h"

#include <string.h>
#include <strings.h>

#include "base/numbers.h"
#include "base/text.h"
#include "formats/keyvalue/diagram.h"
#include "formats/text/clean.h"
#include "formats/text/moves.h"

static const struct {
    const char *word;
    StatementKind kind;
} commands[] = {
    {"go", STATEMENT_GO},     {"swap", STATEMENT_SWAP}, {"stop", STATEMENT_STOP},
    {"undo", STATEMENT_UNDO}, {"new", STATEMENT_NEW},   {"quit", STATEMENT_QUIT},
};

StatementKind statement_command(const char *word) {
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcasecmp(word, commands[i].word) == 0) return commands[i].kind;
    return STATEMENT_WORDS;
}

static void set_key(Statement *statement, const char *key, size_t length) {
    while (length > 0 && typed_is_space(key[length - 1]))
        length--;
    length = length < WORD_SIZE ? length : WORD_SIZE - 1;
    memcpy(statement->key, key, length);
    statement->key[length] = '\0';
}

static bool split_at_colon(Statement *statement) {
    const char *end = statement->whole;
    const bool starts_with_move = typed_is_letter(end[0]) && text_is_digit(end[1]);
    if (!typed_is_letter(*end) || starts_with_move) return false;
    while (typed_is_letter(*end) || text_is_digit(*end) || typed_is_one_of(*end, " \t_-"))
        end++;
    if (!typed_is_one_of(*end, ":=")) return false;
    set_key(statement, statement->whole, (size_t)(end - statement->whole));
    statement->text = typed_skip_spaces(end + 1);
    return true;
}

static void split_first_word(Statement *statement) {
    const size_t length = strcspn(statement->whole, " \t");
    set_key(statement, statement->whole, length);
    statement->text = typed_skip_spaces(statement->whole + length);
}

static StatementKind classify(Statement *statement) {
    const char *whole = statement->whole;
    if (*whole == '\0' || typed_is_fence(whole) || diagram_is_frame(whole)) return STATEMENT_BLANK;
    if (diagram_is_row(whole)) return STATEMENT_ROW;
    if (split_at_colon(statement)) return STATEMENT_KEY;
    if (moves_begin(whole)) return STATEMENT_MOVES;
    split_first_word(statement);
    return statement_command(whole);
}

Statement statement_parse(char *line) {
    const char *whole = typed_clean(line);
    Statement statement = {.indent = (size_t)(whole - line), .whole = whole, .text = whole};
    statement.kind = classify(&statement);
    return statement;
}

bool statement_value(const Statement *statement, char *value, size_t size) {
    const char *start = statement->text + strspn(statement->text, "\"' \t");
    size_t length = strlen(start);
    while (length > 0 && typed_is_one_of(start[length - 1], "\"',; \t"))
        length--;
    if (length >= size) return false;
    memcpy(value, start, length);
    value[length] = '\0';
    return true;
}
