#include "proof/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "base/text.h"
#include "rules/notation.h"

Sheet sheet_start(FILE *file, Error *error) {
    return (Sheet){
        .file = file, .checksum = UINT64_C(0xCBF29CE484222325), .line = 1, .error = error};
}

/* FNV-1a, over each word in lower case and a space. */
static void sum_word(Sheet *sheet, const char *word) {
    for (size_t i = 0, length = strlen(word); i <= length; i++) {
        const char c = (char)(i < length ? text_lower(word[i]) : ' ');
        sheet->checksum = (sheet->checksum ^ (uint8_t)c) * UINT64_C(0x100000001B3);
    }
}

void sheet_put(Sheet *sheet, const char *format, ...) {
    char words[4 * SHEET_WORD_SIZE];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(words, sizeof words, format, values);
    va_end(values);
    fprintf(sheet->file, sheet->is_in_line ? " %s" : "%s", words);
    sheet->is_in_line = true;
    sum_word(sheet, words);
}

void sheet_put_line_end(Sheet *sheet) {
    fputc('\n', sheet->file);
    sheet->is_in_line = false;
}

void sheet_put_checksum(Sheet *sheet) {
    fprintf(sheet->file, "end %016" PRIx64 "\n", sheet->checksum);
}

void sheet_fail(Sheet *sheet, const char *format, ...) {
    if (sheet->has_failed) return;
    char message[ERROR_MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(message, sizeof message, format, values);
    va_end(values);
    error_format(sheet->error, STATUS_VALUE, "%s", ferror(sheet->file) ? strerror(errno) : message);
    sheet->error->line = sheet->line;
    sheet->has_failed = true;
}

static bool ends_line(int c) {
    return c == '\n' || c == '\r' || c == EOF;
}

/* The bytes of a UTF-8 byte-order mark and of a no-break space count as spaces. */
static bool is_space(int c) {
    return c == ' ' || c == '\t' || c == 0xEF || c == 0xBB || c == 0xBF || c == 0xC2 || c == 0xA0;
}

Word sheet_word(Sheet *sheet) {
    Word word = {""};
    if (sheet->has_failed) return word;
    int c = getc(sheet->file);
    while (is_space(c))
        c = getc(sheet->file);
    size_t length = 0;
    for (; !ends_line(c) && !is_space(c) && c != '#'; c = getc(sheet->file)) {
        if (length + 1 == sizeof word.text || c == '\0') {
            sheet_fail(sheet, "this is not the text of a proof");
            return (Word){""};
        }
        word.text[length++] = text_lower((char)c);
    }
    if (c == '#')
        while (!ends_line(c))
            c = getc(sheet->file);
    (void)ungetc(c, sheet->file);
    sheet->is_in_line |= length > 0;
    if (length > 0) sum_word(sheet, word.text);
    return word;
}

/* Returns false at the end of the file. */
static bool pass_line_end(Sheet *sheet) {
    const int c = getc(sheet->file);
    if (c == '\r') {
        const int next = getc(sheet->file);
        if (next != '\n') (void)ungetc(next, sheet->file);
    }
    sheet->line += c != EOF && sheet->line < INT32_MAX;
    sheet->is_in_line = false;
    return c != EOF;
}

/* Empty at the end of the file. */
static Word first_word(Sheet *sheet) {
    const bool was_in_line = sheet->is_in_line;
    Word word = sheet_word(sheet);
    if (was_in_line && word.text[0] != '\0')
        sheet_fail(sheet, "'%s' is one word too many", word.text);
    while (word.text[0] == '\0' && !sheet->has_failed && pass_line_end(sheet))
        word = sheet_word(sheet);
    return word;
}

Word sheet_next_line(Sheet *sheet) {
    const Word word = first_word(sheet);
    if (word.text[0] == '\0') sheet_fail(sheet, "the file is cut short");
    return word;
}

void sheet_expect(Sheet *sheet, const char *key) {
    const Word word = sheet_next_line(sheet);
    if (strcmp(word.text, key) != 0) sheet_fail(sheet, "expected '%s', not '%s'", key, word.text);
}

int64_t sheet_number(Sheet *sheet, const char *text, int64_t min, int64_t max) {
    int64_t number = 0;
    if (text_to_integer(text, &number) && number >= min && number <= max) return number;
    sheet_fail(sheet, "expected a number from %" PRId64 " to %" PRId64 ", not '%s'", min, max,
               text);
    return min;
}

Point sheet_point(Sheet *sheet, Rules rules, const char *text) {
    Point point = POINT_NONE;
    Error error;
    if (strcmp(text, "-") != 0 && notation_parse(rules, text, &point, &error) != STATUS_OK)
        sheet_fail(sheet, "%s", error.message);
    return sheet->has_failed ? POINT_NONE : point;
}

bool sheet_finish(Sheet *sheet) {
    char expected[SHEET_WORD_SIZE];
    (void)snprintf(expected, sizeof expected, "%016" PRIx64, sheet->checksum);
    sheet_expect(sheet, "end");
    const Word checksum = sheet_word(sheet);
    const int32_t last_line = sheet->line;
    const Word surplus = first_word(sheet);
    if (surplus.text[0] != '\0') sheet_fail(sheet, "there is more after the end");
    sheet->line = last_line;
    return strcmp(checksum.text, expected) == 0;
}
