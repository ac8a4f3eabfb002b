/* scanner.h: SGF as brackets and nodes, with no thought of what they mean.
 *
 * It takes bytes and not lines, since programs write a whole tree on one line. */
#ifndef PENTAD_FORMATS_SGF_SCANNER_H
#define PENTAD_FORMATS_SGF_SCANNER_H

#include "base/buffer.h"
#include "formats/text/bytes.h"

enum { SGF_NODE_LIMIT = 1 << 20, SGF_NAME_SIZE = 32 };

typedef enum {
    SGF_END,
    SGF_OPEN,
    SGF_CLOSE,
    SGF_NODE,
    SGF_STRAY, /* text that is none of these, up to the next bracket or the end of the line */
} SgfToken;

/* All zero at the start, but for `input`. */
typedef struct {
    LineReader *input;
    ByteReader bytes;
    Utf16Decoder decoder;
    char decoded[DECODED_MAX];
    size_t decoded_next, decoded_count;
    bool has_begun, after_cr;
    int32_t ahead;       /* the next character, or BYTE_END */
    int32_t line_breaks; /* before it */

    int32_t line;                /* where the last token began */
    Buffer node;                 /* the last node's values, each after its property's name */
    char charset[SGF_NAME_SIZE]; /* as CA last declared it; or empty */
    Buffer converted;
} SgfScanner;

/* One value of a property, without its escapes, in UTF-8. */
typedef struct {
    const char *name, *value;
} SgfProperty;

/* Whether the preview shows a game tree at the start of a line. */
bool sgf_recognises(const LineReader *input);

/* A bad node is an error, and scanning may go on. */
Status sgf_scan(SgfScanner *scanner, SgfToken *token, Error *error);

/* Whether nothing but blanks is left. */
bool sgf_is_at_end(SgfScanner *scanner);

/* Steps through the values of the last node; `cursor` starts at 0. */
bool sgf_next_property(const SgfScanner *scanner, size_t *cursor, SgfProperty *property);

/* The first value of a property of the last node, or NULL. */
const char *sgf_find(const SgfScanner *scanner, const char *name);

#endif
