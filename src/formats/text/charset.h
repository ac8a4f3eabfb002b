/* charset.h: UTF-8 from names and comments that were saved in an older character set.
 *
 * Editors change a file's encoding and leave its declaration, and files get joined, so the set is
 * chosen anew for each text: UTF-8 if it plainly is, else the declared set if the text fits it,
 * else the one that the user gave, else a guess. */
#ifndef PENTAD_FORMATS_TEXT_CHARSET_H
#define PENTAD_FORMATS_TEXT_CHARSET_H

#include "base/buffer.h"
#include "base/decoder.h"
#include "formats/text/charset_guess.h"

enum { CHARSET_NAME_SIZE = 32 };

/* What is known of one input. All zero when new, but for `given`. */
typedef struct {
    const char *given;            /* by the user; or NULL */
    Guess guess;                  /* the latest */
    uint32_t guessed, told;       /* a bit for each Guess that needs a warning, and that had it */
    bool has_gaps, has_told_gaps; /* some bytes meant nothing in their set */
    char open_name[CHARSET_NAME_SIZE]; /* of the set that `decoder` reads; or empty */
    Decoder decoder;
    bool lacks_memory; /* a choice was made without it, so the next conversion fails */
} Charset;

void charset_free(Charset *charset);

/* Fails unless text in the named set can be read. */
Status charset_check(const char *name, Error *error);

/* The set of the excerpt's text, or NULL for UTF-8. `declared` is the file's word, or empty. */
const char *charset_choose(Charset *charset, const char *declared, Excerpt excerpt);

/* Whether the byte starts a pair in the named set, whose second byte may look like ASCII. */
bool charset_starts_pair(const char *name, uint8_t byte);

/* Makes `out` hold the text as UTF-8, and then a NUL that `used` does not count. A byte that means
 * nothing in the set becomes U+FFFD. */
Status charset_convert(Charset *charset, const char *name, const void *text, size_t length,
                       Buffer *out, Error *error);

/* Takes the next warning that is due, if there is one. */
bool charset_next_warning(Charset *charset, char message[ERROR_MESSAGE_SIZE]);

#endif
