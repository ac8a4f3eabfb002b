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
    KeyValueKind kind;
} commands[] = {
    {"go", KEYVALUE_GO},     {"swap", KEYVALUE_SWAP}, {"stop", KEYVALUE_STOP},
    {"undo", KEYVALUE_UNDO}, {"new", KEYVALUE_NEW},   {"quit", KEYVALUE_QUIT},
};

KeyValueKind keyvalue_line_command(const char *word) {
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcasecmp(word, commands[i].word) == 0) return commands[i].kind;
    return KEYVALUE_WORDS;
}

static void set_key(KeyValueLine *parsed, const char *key, size_t length) {
    while (length > 0 && text_is_space(key[length - 1]))
        length--;
    length = length < WORD_SIZE ? length : WORD_SIZE - 1;
    memcpy(parsed->key, key, length);
    parsed->key[length] = '\0';
}

static bool split_at_colon(KeyValueLine *parsed) {
    const char *end = parsed->whole;
    const bool starts_with_move = text_is_letter(end[0]) && text_is_digit(end[1]);
    if (!text_is_letter(*end) || starts_with_move) return false;
    while (text_is_letter(*end) || text_is_digit(*end) || text_is_one_of(*end, " \t_-"))
        end++;
    if (!text_is_one_of(*end, ":=")) return false;
    set_key(parsed, parsed->whole, (size_t)(end - parsed->whole));
    parsed->text = text_skip_spaces(end + 1);
    return true;
}

static void split_first_word(KeyValueLine *parsed) {
    const size_t length = strcspn(parsed->whole, " \t");
    set_key(parsed, parsed->whole, length);
    parsed->text = text_skip_spaces(parsed->whole + length);
}

static KeyValueKind classify(KeyValueLine *parsed) {
    const char *whole = parsed->whole;
    if (*whole == '\0' || clean_is_fence(whole) || diagram_is_frame(whole)) return KEYVALUE_BLANK;
    if (diagram_is_row(whole)) return KEYVALUE_ROW;
    if (split_at_colon(parsed)) return KEYVALUE_KEY;
    if (moves_begin(whole)) return KEYVALUE_MOVES;
    split_first_word(parsed);
    return keyvalue_line_command(whole);
}

KeyValueLine keyvalue_line_parse(char *line) {
    const char *whole = clean_line(line);
    KeyValueLine parsed = {.indent = (size_t)(whole - line), .whole = whole, .text = whole};
    parsed.kind = classify(&parsed);
    return parsed;
}

bool keyvalue_line_value(const KeyValueLine *parsed, char *value, size_t size) {
    const char *start = parsed->text + strspn(parsed->text, "\"' \t");
    size_t length = strlen(start);
    while (length > 0 && text_is_one_of(start[length - 1], "\"',; \t"))
        length--;
    if (length >= size) return false;
    memcpy(value, start, length);
    value[length] = '\0';
    return true;
}
