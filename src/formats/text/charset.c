#include "formats/text/charset.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/numbers.h"
#include "base/text.h"

#define REPLACEMENT "\uFFFD"

enum { LONGEST_CHARACTER = 4 };

/* Programs that name a standard write Windows' superset of it. UTF-16 is the decoder's work, and
 * has become UTF-8 by now. */
static const struct {
    const char *name, *iconv_name;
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

/* Renames the set for iconv, and tells which of the guesses it is like. */
static Guess resolve(const char **name) {
    for (size_t i = 0; i < COUNT_OF(aliases); i++) {
        if (!text_same_name(*name, aliases[i].name)) continue;
        *name = aliases[i].iconv_name;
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
    if (charset->open_name[0] != '\0') (void)iconv_close(charset->converter);
    charset->open_name[0] = '\0';
}

static bool open_converter(Charset *charset, const char *name) {
    (void)resolve(&name);
    if (*name == '\0' || strlen(name) >= CHARSET_NAME_SIZE) return false;
    if (strcmp(name, charset->open_name) == 0) return true;
    iconv_t converter = iconv_open("UTF-8", name);
    if ((intptr_t)converter == -1) {
        if (errno == ENOMEM) charset->lacks_memory = true;
        return false;
    }
    charset_free(charset);
    charset->converter = converter;
    (void)stpcpy(charset->open_name, name);
    return true;
}

/* Returns 0 once all is converted, or else iconv's errno. */
static int recode(const Charset *charset, const void **text, size_t *length, char **out,
                  size_t room) {
    char *in = NULL; /* iconv only reads through it */
    memcpy((void *)&in, (const void *)text, sizeof in);
    const int failure =
        iconv(charset->converter, &in, length, out, &room) == (size_t)-1 ? errno : 0;
    (void)iconv(charset->converter, NULL, NULL, out, &room);
    *text = in;
    return failure;
}

/* The formats are parsed as ASCII, so a set must agree with that. */
static bool keeps_ascii(Charset *charset, const char *name) {
    static const char probe[] = "(;B[a1] \"\n";
    char copy[LONGEST_CHARACTER * sizeof probe] = "";
    char *out = copy;
    const void *text = probe;
    size_t length = sizeof probe - 1;
    return open_converter(charset, name) &&
           recode(charset, &text, &length, &out, sizeof copy - 1) == 0 && strcmp(copy, probe) == 0;
}

bool charset_is_known(const char *name) {
    Charset charset = {0};
    const bool is_known = keeps_ascii(&charset, name);
    charset_free(&charset);
    return is_known;
}

/* `out` has room for the longest character in place of every byte. Returns its new end. */
static char *convert_all(Charset *charset, const void *text, size_t length, char *out) {
    while (length > 0 && recode(charset, &text, &length, &out, LONGEST_CHARACTER * length) != 0 &&
           length > 0) {
        out = stpcpy(out, REPLACEMENT);
        text = (const char *)text + 1;
        length--;
        charset->has_gaps = true;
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
    const bool is_open = name == NULL || open_converter(charset, name);
    if (charset->lacks_memory) {
        charset->lacks_memory = false;
        return error_no_memory(error);
    }
    if (!is_open) return error_set(error, STATUS_NAME, "this system's iconv cannot read %s", name);
    if (buffer_reserve(out, LONGEST_CHARACTER * length + 1, error) != STATUS_OK)
        return STATUS_MEMORY;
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
    const void *text = excerpt.text;
    int failure = keeps_ascii(charset, name) ? E2BIG : EILSEQ;
    while (failure == E2BIG) {
        char scrap[1024];
        char *out = scrap;
        failure = recode(charset, &text, &excerpt.length, &out, sizeof scrap);
    }
    return failure != EILSEQ;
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
    (void)stpcpy(
        message,
        "some bytes of the text mean nothing in its encoding, and are shown as " REPLACEMENT
        "; --encoding names another");
    return true;
}
