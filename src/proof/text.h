/* text.h: the text of proofs and checkpoints: lines of words, ending in their checksum.
 *
 * Letter case, spacing, line ends, blank lines and # comments make no difference, to the checksum
 * either. */
#ifndef PENTAD_PROOF_TEXT_H
#define PENTAD_PROOF_TEXT_H

#include "base/sink.h"
#include "rules/rules.h"

enum { PROOF_TEXT_WORD_SIZE = 32 };

/* Text to be read: a file's, or else that in memory. */
typedef struct {
    FILE *file;
    const char *bytes;
    size_t count;
} ProofInput;

typedef struct {
    Sink *out;
    ProofInput in;
    int32_t version; /* of the file that is being read */
    uint64_t checksum;
    bool is_in_line; /* a word of the current line has been read or written */
    int32_t line;    /* that reading has reached */
    Error *error;
    bool has_failed; /* then reading yields nothing more, and `error` keeps the first cause */
} ProofText;

typedef struct {
    char text[PROOF_TEXT_WORD_SIZE];
} Word;

ProofText proof_text_writing(Sink *out);
ProofText proof_text_reading(ProofInput in, Error *error);

PRINTF_LIKE(2, 3) void proof_text_put(ProofText *stream, const char *format, ...);
void proof_text_put_line_end(ProofText *stream);
void proof_text_put_checksum(ProofText *stream);

PRINTF_LIKE(2, 3) void proof_text_fail(ProofText *stream, const char *format, ...);

/* The next word of this line, in lower case; empty at its end. */
Word proof_text_word(ProofText *stream);

/* Ends a line, which must have no more words, and returns the first word of the next. */
Word proof_text_next_line(ProofText *stream);

/* Likewise, and requires that word to be `key`. */
void proof_text_expect(ProofText *stream, const char *key);

/* These yield `min`, and POINT_NONE, after a failure. "-" is POINT_NONE too. */
int64_t proof_text_number(ProofText *stream, const char *text, int64_t min, int64_t max);
Point proof_text_point(ProofText *stream, Rules rules, const char *text);

static inline int64_t proof_text_next_number(ProofText *stream, int64_t min, int64_t max) {
    const Word word = proof_text_word(stream);
    return proof_text_number(stream, word.text, min, max);
}

/* Sixteen hexadecimal digits. */
uint64_t proof_text_next_checksum(ProofText *stream);

/* Reads the last line, and returns whether its checksum is that of the words before it. */
bool proof_text_finish(ProofText *stream);

#endif
