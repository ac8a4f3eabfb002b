#include "proof/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "rules/notation.h"

static const uint64_t FIRST_CHECKSUM = UINT64_C(0xCBF29CE484222325);

ProofText proof_text_writing(Sink *out) {
    return (ProofText){.out = out, .checksum = FIRST_CHECKSUM};
}

ProofText proof_text_reading(ProofInput in, Error *error) {
    return (ProofText){.in = in, .checksum = FIRST_CHECKSUM, .line = 1, .error = error};
}

/* FNV-1a, over each word in lower case and a space. */
static void sum_word(ProofText *stream, const char *word) {
    for (size_t i = 0, length = strlen(word); i <= length; i++) {
        const char c = (char)(i < length ? text_lower(word[i]) : ' ');
        stream->checksum = (stream->checksum ^ (uint8_t)c) * UINT64_C(0x100000001B3);
    }
}

void proof_text_put(ProofText *stream, const char *format, ...) {
    char words[4 * PROOF_TEXT_WORD_SIZE];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(words, sizeof words, format, values);
    va_end(values);
    if (stream->is_in_line) sink_char(stream->out, ' ');
    sink_text(stream->out, words);
    stream->is_in_line = true;
    sum_word(stream, words);
}

void proof_text_put_line_end(ProofText *stream) {
    sink_char(stream->out, '\n');
    stream->is_in_line = false;
}

void proof_text_put_checksum(ProofText *stream) {
    sink_format(stream->out, "end %016" PRIx64 "\n", stream->checksum);
}

void proof_text_fail(ProofText *stream, const char *format, ...) {
    if (stream->has_failed) return;
    char message[ERROR_MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(message, sizeof message, format, values);
    va_end(values);
    const bool cannot_read = stream->in.file != NULL && ferror(stream->in.file);
    error_format(stream->error, STATUS_VALUE, "%s", cannot_read ? strerror(errno) : message);
    stream->error->line = stream->line;
    stream->has_failed = true;
}

static int take(ProofInput *in) {
    if (in->file != NULL) return getc(in->file);
    if (in->count == 0) return EOF;
    in->count--;
    return (uint8_t)*in->bytes++;
}

static void put_back(ProofInput *in, int c) {
    if (in->file != NULL) {
        (void)ungetc(c, in->file);
    } else if (c != EOF) {
        in->count++;
        in->bytes--;
    }
}

static bool ends_line(int c) {
    return c == '\n' || c == '\r' || c == EOF;
}

/* The bytes of a UTF-8 byte-order mark and of a no-break space count as spaces. */
static bool is_space(int c) {
    return c == ' ' || c == '\t' || c == 0xEF || c == 0xBB || c == 0xBF || c == 0xC2 || c == 0xA0;
}

Word proof_text_word(ProofText *stream) {
    Word word = {""};
    if (stream->has_failed) return word;
    int c = take(&stream->in);
    while (is_space(c))
        c = take(&stream->in);
    size_t length = 0;
    for (; !ends_line(c) && !is_space(c) && c != '#'; c = take(&stream->in)) {
        if (length + 1 == sizeof word.text || c == '\0') {
            proof_text_fail(stream, "this is not the text of a proof");
            return (Word){""};
        }
        word.text[length++] = text_lower((char)c);
    }
    if (c == '#')
        while (!ends_line(c))
            c = take(&stream->in);
    put_back(&stream->in, c);
    stream->is_in_line |= length > 0;
    if (length > 0) sum_word(stream, word.text);
    return word;
}

/* Returns false at the end of the file. */
static bool pass_line_end(ProofText *stream) {
    const int c = take(&stream->in);
    if (c == '\r') {
        const int next = take(&stream->in);
        if (next != '\n') put_back(&stream->in, next);
    }
    stream->line += c != EOF && stream->line < INT32_MAX;
    stream->is_in_line = false;
    return c != EOF;
}

/* Empty at the end of the file. */
static Word first_word(ProofText *stream) {
    const bool was_in_line = stream->is_in_line;
    Word word = proof_text_word(stream);
    if (was_in_line && word.text[0] != '\0')
        proof_text_fail(stream, "'%s' is one word too many", word.text);
    while (word.text[0] == '\0' && !stream->has_failed && pass_line_end(stream))
        word = proof_text_word(stream);
    return word;
}

Word proof_text_next_line(ProofText *stream) {
    const Word word = first_word(stream);
    if (word.text[0] == '\0') proof_text_fail(stream, "the file is cut short");
    return word;
}

void proof_text_expect(ProofText *stream, const char *key) {
    const Word word = proof_text_next_line(stream);
    if (strcmp(word.text, key) != 0)
        proof_text_fail(stream, "expected '%s', not '%s'", key, word.text);
}

int64_t proof_text_number(ProofText *stream, const char *text, int64_t min, int64_t max) {
    int64_t number = 0;
    if (text_to_integer(text, &number) && number >= min && number <= max) return number;
    proof_text_fail(stream, "expected a number from %" PRId64 " to %" PRId64 ", not '%s'", min, max,
                    text);
    return min;
}

Point proof_text_point(ProofText *stream, Rules rules, const char *text) {
    Point point = POINT_NONE;
    Error error;
    if (strcmp(text, "-") != 0 && notation_parse(rules, text, &point, &error) != STATUS_OK)
        proof_text_fail(stream, "%s", error.message);
    return stream->has_failed ? POINT_NONE : point;
}

uint64_t proof_text_next_checksum(ProofText *stream) {
    enum { DIGITS = 16 };
    const Word word = proof_text_word(stream);
    if (strlen(word.text) != DIGITS || strspn(word.text, "0123456789abcdef") != DIGITS)
        proof_text_fail(stream, "expected a checksum, not '%s'", word.text);
    return strtoull(word.text, NULL, DIGITS);
}

bool proof_text_finish(ProofText *stream) {
    char expected[PROOF_TEXT_WORD_SIZE];
    (void)snprintf(expected, sizeof expected, "%016" PRIx64, stream->checksum);
    proof_text_expect(stream, "end");
    const Word checksum = proof_text_word(stream);
    const int32_t last_line = stream->line;
    const Word surplus = first_word(stream);
    if (surplus.text[0] != '\0') proof_text_fail(stream, "there is more after the end");
    stream->line = last_line;
    return strcmp(checksum.text, expected) == 0;
}
