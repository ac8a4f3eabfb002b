#include "formats/charset.h"

#include <iconv.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"

enum { LONGEST_CHARACTER = 4 };

static bool is_shift_jis(const char *charset) {
    return text_same_name(charset, "shift-jis") || text_same_name(charset, "sjis") ||
           text_same_name(charset, "cp932");
}

static bool has_pairs(const char *charset) {
    return strncasecmp(charset, "gb", 2) == 0 || strncasecmp(charset, "big5", 4) == 0 ||
           is_shift_jis(charset);
}

bool charset_starts_pair(const char *charset, uint8_t byte) {
    if (byte <= 0x80 || !has_pairs(charset)) return false;
    const bool is_lone_kana = is_shift_jis(charset) && byte >= 0xA0 && byte <= 0xDF;
    return !is_lone_kana;
}

typedef enum { TEXT_ASCII, TEXT_UTF8, TEXT_OTHER } TextKind;

static TextKind classify(const uint8_t *text) {
    TextKind kind = TEXT_ASCII;
    while (*text != '\0') {
        const uint8_t lead = *text++;
        if (lead < 0x80) continue;
        if (lead < 0xC2 || lead > 0xF4) return TEXT_OTHER;
        for (int32_t i = (lead >= 0xE0) + (lead >= 0xF0); i >= 0; i--)
            if ((*text++ & 0xC0) != 0x80) return TEXT_OTHER;
        kind = TEXT_UTF8;
    }
    return kind;
}

/* `out` has room for the longest character in place of every byte. */
static bool recode(const char *charset, const char *text, Buffer *out) {
    /* Programs that declare GB2312 write its superset. */
    iconv_t converter = iconv_open("UTF-8", strcasecmp(charset, "gb2312") == 0 ? "GBK" : charset);
    if ((intptr_t)converter == -1) return false;
    char *in = NULL; /* iconv only reads through it */
    memcpy((void *)&in, (const void *)&text, sizeof in);
    char *end = out->bytes;
    size_t in_left = strlen(text);
    size_t out_left = out->capacity - 1;
    const bool is_whole = iconv(converter, &in, &in_left, &end, &out_left) != (size_t)-1;
    (void)iconv_close(converter);
    *end = '\0';
    out->used = is_whole ? (size_t)(end + 1 - out->bytes) : 0;
    return is_whole;
}

Status charset_convert(const char *charset, const char *text, Buffer *out, Error *error) {
    const size_t size = strlen(text) + 1;
    const TextKind kind = classify((const uint8_t *)text);
    out->used = 0;
    if (kind == TEXT_OTHER || (kind == TEXT_UTF8 && has_pairs(charset))) {
        if (buffer_reserve(out, LONGEST_CHARACTER * size, error) != STATUS_OK) return STATUS_MEMORY;
        if ((*charset != '\0' && recode(charset, text, out)) ||
            (kind == TEXT_OTHER &&
             (recode("WINDOWS-1252", text, out) || recode("ISO-8859-1", text, out))))
            return STATUS_OK;
    }
    return buffer_add(out, text, size, error);
}
