#include "formats/sgf_scanner.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "formats/charset.h"
#include "formats/psq.h"
#include "formats/typed.h"

static const char blanks[] = " \t\r\n\v\f\x1A";

static bool starts_tree(const char *text) {
    if (*text++ != '(') return false;
    text += strspn(text, blanks);
    if (*text != ';') return false;
    text += strspn(text, "; \t\r\n");
    while (typed_is_letter(*text))
        text++;
    return typed_is_one_of(text[strspn(text, blanks)], "[()");
}

bool sgf_recognises(const LineReader *input) {
    char text[2 * PREVIEW_SIZE + DECODED_MAX];
    Decoder decoder = {0};
    size_t length = 0;
    for (size_t i = 0; i < input->byte_count && i < PREVIEW_SIZE; i++)
        length += decoder_feed(&decoder, input->bytes[i], text + length);
    text[length] = '\0';
    typed_simplify(text);
    for (const char *line = text; *line != '\0'; line += strcspn(line, "\r\n")) {
        line += strspn(line, blanks);
        if (starts_tree(line)) return true;
        /* PGN, psq or a table, where a comment or a name may look like SGF. */
        if (*line == '[' || psq_is_header(line) || line[strcspn(line, "\t\r\n")] == '\t') break;
    }
    return false;
}

/* ---- Characters, with every kind of line end as one LF ---- */

static int32_t next_decoded(SgfScanner *scanner) {
    while (scanner->decoded_next == scanner->decoded_count) {
        const int32_t byte = bytes_next(&scanner->bytes, scanner->input);
        if (byte == BYTE_END) return BYTE_END;
        scanner->decoded_next = 0;
        scanner->decoded_count = decoder_feed(&scanner->decoder, (uint8_t)byte, scanner->decoded);
    }
    return (uint8_t)scanner->decoded[scanner->decoded_next++];
}

/* Returns the character that was ahead. */
static char advance(SgfScanner *scanner) {
    const int32_t taken = scanner->ahead;
    if (taken == '\n' && scanner->line_breaks < INT32_MAX - 1) scanner->line_breaks++;
    int32_t next = next_decoded(scanner);
    if (next == '\n' && scanner->after_cr) next = next_decoded(scanner);
    scanner->after_cr = next == '\r';
    scanner->ahead = next == '\r' ? '\n' : next;
    return (char)taken;
}

static bool is_ahead(const SgfScanner *scanner, const char *set) {
    return scanner->ahead != BYTE_END && typed_is_one_of((char)scanner->ahead, set);
}

/* Outside a value, what is not ASCII is a byte-order mark or a fancy space. */
static void skip_blanks(SgfScanner *scanner) {
    while (is_ahead(scanner, blanks) || scanner->ahead >= 0x80)
        (void)advance(scanner);
}

/* ---- Nodes ---- */

/* A node past the limit is still scanned to its end, but not kept. */
static Status put(SgfScanner *scanner, char c, Error *error) {
    return scanner->node.used > SGF_NODE_LIMIT ? STATUS_OK
                                               : buffer_add(&scanner->node, &c, 1, error);
}

/* Old files spell GM as GaMe, and people type it as gm. */
static void scan_name(SgfScanner *scanner, char name[SGF_NAME_SIZE]) {
    size_t length = 0;
    bool has_capitals = false;
    while (scanner->ahead != BYTE_END && typed_is_letter((char)scanner->ahead)) {
        const char letter = advance(scanner);
        const bool is_capital = letter != text_lower(letter);
        if (is_capital && !has_capitals) length = 0;
        has_capitals |= is_capital;
        if (length < SGF_NAME_SIZE - 1 && is_capital == has_capitals)
            name[length++] = (char)(text_lower(letter) - 'a' + 'A');
    }
    name[length] = '\0';
}

static Status scan_text(SgfScanner *scanner, Error *error) {
    const bool may_have_pairs = scanner->decoder.encoding == ENCODING_BYTES;
    for (bool is_escaped = false, is_paired = false; scanner->ahead != BYTE_END;) {
        const char c = advance(scanner);
        const bool is_plain = is_escaped || is_paired;
        if (c == ']' && !is_plain) return put(scanner, '\0', error);
        const bool is_soft_break = is_escaped && c == '\n';
        is_escaped = c == '\\' && !is_plain;
        is_paired =
            !is_paired && may_have_pairs && charset_starts_pair(scanner->charset, (uint8_t)c);
        if (!is_escaped && !is_soft_break && c != '\0' && put(scanner, c, error) != STATUS_OK)
            return STATUS_MEMORY;
    }
    return error_set(error, STATUS_VALUE, "a '[' is never closed");
}

static Status scan_value(SgfScanner *scanner, const char *name, Error *error) {
    Buffer *node = &scanner->node;
    (void)advance(scanner);
    if (node->used <= SGF_NODE_LIMIT &&
        buffer_add(node, name, strlen(name) + 1, error) != STATUS_OK)
        return STATUS_MEMORY;
    const size_t start = node->used;
    if (scan_text(scanner, error) != STATUS_OK) return error->cause;
    if (node->used <= SGF_NODE_LIMIT && strcmp(name, "CA") == 0)
        (void)snprintf(scanner->charset, SGF_NAME_SIZE, "%s", node->bytes + start);
    return STATUS_OK;
}

static Status scan_node(SgfScanner *scanner, Error *error) {
    char name[SGF_NAME_SIZE];
    for (skip_blanks(scanner); scanner->ahead != BYTE_END && !is_ahead(scanner, ";()");) {
        scan_name(scanner, name);
        skip_blanks(scanner);
        if (scanner->ahead != '[' || *name == '\0') {
            scanner->line = scanner->line_breaks + 1;
            return error_set(error, STATUS_VALUE, "a property reads NAME[value]");
        }
        for (; scanner->ahead == '['; skip_blanks(scanner))
            if (scan_value(scanner, name, error) != STATUS_OK) return error->cause;
    }
    if (scanner->node.used <= SGF_NODE_LIMIT) return STATUS_OK;
    return error_set(error, STATUS_LIMIT, "a node may be at most %d MiB long",
                     SGF_NODE_LIMIT >> 20);
}

Status sgf_scan(SgfScanner *scanner, SgfToken *token, Error *error) {
    if (!scanner->has_begun) (void)advance(scanner);
    scanner->has_begun = true;
    skip_blanks(scanner);
    scanner->line = scanner->line_breaks + 1;
    scanner->node.used = 0;
    *token = SGF_END;
    if (scanner->ahead == BYTE_END) {
        const int failure = scanner->bytes.failure;
        scanner->bytes.failure = 0;
        return failure == 0 ? STATUS_OK : error_set(error, STATUS_IO, "%s", strerror(failure));
    }
    const char c = advance(scanner);
    *token = c == '(' ? SGF_OPEN : c == ')' ? SGF_CLOSE : c == ';' ? SGF_NODE : SGF_STRAY;
    while (*token == SGF_STRAY && scanner->ahead != BYTE_END && !is_ahead(scanner, "()\n"))
        (void)advance(scanner);
    if (*token != SGF_NODE || scan_node(scanner, error) == STATUS_OK) return STATUS_OK;
    scanner->node.used = 0;
    return error->cause;
}

bool sgf_is_at_end(SgfScanner *scanner) {
    skip_blanks(scanner);
    return scanner->ahead == BYTE_END;
}

bool sgf_next_property(const SgfScanner *scanner, size_t *cursor, SgfProperty *property) {
    if (*cursor >= scanner->node.used) return false;
    const char *name = scanner->node.bytes + *cursor;
    *property = (SgfProperty){name, name + strlen(name) + 1};
    *cursor += strlen(name) + strlen(property->value) + 2;
    return true;
}

const char *sgf_find(const SgfScanner *scanner, const char *name) {
    SgfProperty property;
    for (size_t cursor = 0; sgf_next_property(scanner, &cursor, &property);)
        if (strcmp(property.name, name) == 0) return property.value;
    return NULL;
}
