#include "formats/text/charset.h"

#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"

#define REPLACEMENT "\uFFFD"

/* Programs that name a standard write Windows' superset of it. UTF-16 is the decoder's work, and
 * has become UTF-8 by now. */
static const struct {
    const char *name, *system_name;
    Guess kind;
} aliases[] = {
    {"gbk", "GBK", GUESS_GBK},
    {"gb2312", "GBK", GUESS_GBK},
    {"euc-cn", "GBK", GUESS_GBK},
    {"cp936", "GBK", GUESS_GBK},
    {"windows-936", "GBK", GUESS_GBK},
    {"gb18030", "GB18030", GUESS_GBK},
    {"big5", "BIG5", GUESS_BIG5},
    {"cp950", "BIG5", GUESS_BIG5},
    {"big5-hkscs", "BIG5-HKSCS", GUESS_BIG5},
    {"shift-jis", "CP932", GUESS_SHIFT_JIS},
    {"sjis", "CP932", GUESS_SHIFT_JIS},
    {"cp932", "CP932", GUESS_SHIFT_JIS},
    {"ms932", "CP932", GUESS_SHIFT_JIS},
    {"windows-31j", "CP932", GUESS_SHIFT_JIS},
    {"windows-1251", "CP1251", GUESS_CYRILLIC},
    {"windows-1252", "CP1252", GUESS_WESTERN},
    {"latin-1", "CP1252", GUESS_WESTERN},
    {"iso-8859-1", "CP1252", GUESS_WESTERN},
    {"utf-16", "UTF-8", GUESS_NONE},
    {"utf-16le", "UTF-8", GUESS_NONE},
    {"utf-16be", "UTF-8", GUESS_NONE},
};

/* Renames the set for the decoder, and tells which of the guesses it is like. */
static Guess resolve(const char **name) {
    for (size_t i = 0; i < COUNT_OF(aliases); i++) {
        if (!text_same_name(*name, aliases[i].name)) continue;
        *name = aliases[i].system_name;
        return aliases[i].kind;
    }
    return GUESS_NONE;
}

bool charset_starts_pair(const char *name, uint8_t byte) {
    if (byte <= 0x80 || name == NULL) return false;
    const Guess kind = resolve(&name);
    const bool is_narrow_kana = kind == GUESS_SHIFT_JIS && byte >= 0xA0 && byte <= 0xDF;
    return kind >= GUESS_GBK && !is_narrow_kana;
}

/* ---- Converting ---- */

void charset_free(Charset *charset) {
    if (charset->open_name[0] != '\0') decoder_close(charset->decoder);
    charset->open_name[0] = '\0';
}

static bool open_decoder(Charset *charset, const char *name) {
    (void)resolve(&name);
    if (*name == '\0' || strlen(name) >= CHARSET_NAME_SIZE) return false;
    if (strcmp(name, charset->open_name) == 0) return true;
    Decoder decoder;
    const Status status = decoder_open(&decoder, name);
    charset->lacks_memory |= status == STATUS_MEMORY;
    if (status != STATUS_OK) return false;
    charset_free(charset);
    charset->decoder = decoder;
    (void)text_copy(charset->open_name, name);
    return true;
}

typedef struct {
    size_t width;   /* in the text; 1 if it is no character */
    int32_t length; /* as decoder_character returns it */
    char utf8[DECODER_ROOM];
} Character;

/* The first of a text that is not empty. It is incomplete only if the text ends within it. */
static Character decode(const Charset *charset, const uint8_t *text, size_t length) {
    Character found = {1, 1, {(char)text[0]}};
    for (size_t width = 1; text[0] >= 0x80 && width <= length; width++) {
        found.length = decoder_character(charset->decoder, text, width, found.utf8);
        if (found.length > 0) found.width = width;
        if (found.length == DECODER_INCOMPLETE && width == DECODER_MOST_BYTES)
            found.length = DECODER_INVALID;
        if (found.length != DECODER_INCOMPLETE) break;
    }
    return found;
}

/* The formats are parsed as ASCII, so a set must agree with that. */
static bool keeps_ascii(Charset *charset, const char *name) {
    static const char probe[] = "(;B[a1] \"\n";
    if (!open_decoder(charset, name)) return false;
    for (const char *c = probe; *c != '\0'; c++) {
        char utf8[DECODER_ROOM];
        if (decoder_character(charset->decoder, (const uint8_t *)c, 1, utf8) != 1 || *utf8 != *c)
            return false;
    }
    return true;
}

Status charset_check(const char *name, Error *error) {
    Charset charset = {0};
    const bool is_known = keeps_ascii(&charset, name);
    charset_free(&charset);
    if (is_known) return STATUS_OK;
    if (charset.lacks_memory) return error_no_memory(error);
    return error_set(error, STATUS_NAME,
                     "unknown encoding '%.40s' (known: GBK, Big5, Shift-JIS, Windows-1251 and "
                     "others in 'iconv -l')",
                     name);
}

/* `out` has room for the longest character in place of every byte. Returns its new end. */
static char *convert_all(Charset *charset, const uint8_t *text, size_t length, char *out) {
    for (const uint8_t *end = text + length; text < end;) {
        const Character next = decode(charset, text, (size_t)(end - text));
        charset->has_gaps |= next.length <= 0;
        out = next.length > 0 ? text_put(out, next.utf8, (size_t)next.length)
                              : text_copy(out, REPLACEMENT);
        text += next.width;
    }
    return out;
}

static char *convert_western(Charset *charset, const uint8_t *text, size_t length, char *out) {
    size_t start = 0;
    for (size_t i = 0; i < length; i++) {
        const size_t pasted = guess_pasted_length(text + i, length - i);
        if (pasted == 0) continue;
        out = text_put(convert_all(charset, text + start, i - start, out), text + i, pasted);
        start = i + pasted;
    }
    return convert_all(charset, text + start, length - start, out);
}

Status charset_convert(Charset *charset, const char *name, const void *text, size_t length,
                       Buffer *out, Error *error) {
    out->used = 0;
    const bool is_open = name == NULL || open_decoder(charset, name);
    if (charset->lacks_memory) {
        charset->lacks_memory = false;
        return error_no_memory(error);
    }
    if (!is_open) return error_set(error, STATUS_NAME, "this system cannot read %s", name);
    if (buffer_reserve(out, DECODER_ROOM * length + 1, error) != STATUS_OK) return STATUS_MEMORY;
    char *end = name == NULL ? text_put(out->bytes, text, length)
                : resolve(&name) == GUESS_WESTERN
                    ? convert_western(charset, text, length, out->bytes)
                    : convert_all(charset, text, length, out->bytes);
    *end = '\0';
    out->used = (size_t)(end - out->bytes);
    return STATUS_OK;
}

/* ---- Choosing ---- */

/* The text may stop within a character. */
static bool fits(Charset *charset, const char *name, Excerpt excerpt) {
    if (!keeps_ascii(charset, name)) return false;
    for (size_t at = 0; at < excerpt.length;) {
        const Character next = decode(charset, excerpt.text + at, excerpt.length - at);
        if (next.length <= 0) return next.length == DECODER_INCOMPLETE;
        at += next.width;
    }
    return true;
}

/* A short word in a double-byte set may by chance be UTF-8 too, of two bytes a character. */
static bool outweighs_utf8(const char *name, Excerpt excerpt) {
    const Guess kind = resolve(&name);
    return kind >= GUESS_GBK && guess_is_plausible(kind, excerpt.text, excerpt.length);
}

const char *charset_choose(Charset *charset, const char *declared, Excerpt excerpt) {
    const int32_t utf8_width = guess_utf8_width(excerpt.text, excerpt.length);
    const bool is_utf8 = utf8_width > 0;
    if (is_utf8 && utf8_width != 2) return NULL;
    const char *stated = fits(charset, declared, excerpt) ? declared : charset->given;
    if (stated != NULL) return !is_utf8 || outweighs_utf8(stated, excerpt) ? stated : NULL;
    const Guess guess = guess_charset(excerpt, charset->guess, &charset->lacks_memory);
    if (is_utf8 && !outweighs_utf8(guess_name(guess), excerpt)) return NULL;
    charset->guess = guess;
    if (!guess_is_safe(guess, excerpt)) charset->guessed |= 1U << guess;
    return guess_name(guess);
}

bool charset_next_warning(Charset *charset, char message[ERROR_MESSAGE_SIZE]) {
    for (Guess guess = GUESS_WESTERN; guess <= GUESS_SHIFT_JIS; guess++) {
        if ((charset->guessed & ~charset->told & 1U << guess) == 0) continue;
        charset->told |= 1U << guess;
        (void)snprintf(message, ERROR_MESSAGE_SIZE,
                       "guessing that the text is in %s; if not, name its encoding with --encoding",
                       guess_name(guess));
        return true;
    }
    if (!charset->has_gaps || charset->has_told_gaps) return false;
    charset->has_told_gaps = true;
    (void)text_copy(
        message,
        "some bytes of the text mean nothing in its encoding, and are shown as " REPLACEMENT
        "; --encoding names another");
    return true;
}
