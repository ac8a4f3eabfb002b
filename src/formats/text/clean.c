#include "formats/text/clean.h"

#include <stdint.h>
#include <string.h>

#include "base/numbers.h"

enum { DROPPED = 0, KEPT = -1 };
enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };

static const struct {
    uint32_t first, last;
    int32_t plain;
} lookalikes[] = {
    {0x000B, 0x000C, ' '},     {0x001A, 0x001A, DROPPED}, {0x00A0, 0x00A0, ' '},
    {0x00B7, 0x00B7, '.'},     {0x2000, 0x200A, ' '},     {0x200B, 0x200B, DROPPED},
    {0x200E, 0x200F, DROPPED}, {0x2010, 0x2015, '-'},     {0x2018, 0x2019, '\''},
    {0x201C, 0x201E, '"'},     {0x2022, 0x2022, '-'},     {0x202F, 0x202F, ' '},
    {0x2060, 0x2060, DROPPED}, {0x2212, 0x2212, '-'},     {0x3000, 0x3000, ' '},
    {0x3001, 0x3001, ','},     {0xFEFF, 0xFEFF, DROPPED},
};

static int32_t plain_form(uint32_t code) {
    if (code >= ' ' && code < 0x80) return KEPT;
    if (code >= FULL_WIDTH_FIRST && code <= FULL_WIDTH_LAST)
        return (int32_t)code - FULL_WIDTH_FIRST + '!';
    for (size_t i = 0; i < COUNT_OF(lookalikes); i++)
        if (code >= lookalikes[i].first && code <= lookalikes[i].last) return lookalikes[i].plain;
    return KEPT;
}

/* Reads one character and returns its length. A byte that starts no UTF-8 is read as Latin-1. */
static size_t read_character(const uint8_t *text, uint32_t *code) {
    const size_t length = 1U + (text[0] >= 0xC0) + (text[0] >= 0xE0) + (text[0] >= 0xF0);
    uint32_t decoded = text[0] & (0x7FU >> length);
    *code = text[0];
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80) return 1;
        decoded = decoded << 6 | (text[i] & 0x3FU);
    }
    if (length > 1) *code = decoded;
    return length;
}

/* Passes over the colour codes that come with text saved from a terminal. */
static char *skip_colours(char *text) {
    while (text[0] == '\033' && text[1] == '[') {
        char *end = text + 2 + strspn(text + 2, "0123456789;");
        if (*end != 'm') break;
        text = end + 1;
    }
    return text;
}

void clean_simplify(char *text) {
    char *out = text;
    for (text = skip_colours(text); *text != '\0';) {
        uint32_t code = 0;
        const size_t length = read_character((const uint8_t *)text, &code);
        const int32_t plain = plain_form(code);
        if (plain > DROPPED) *out++ = (char)plain;
        for (size_t i = 0; plain == KEPT && i < length; i++)
            *out++ = text[i];
        text = skip_colours(text + length);
    }
    *out = '\0';
}

char *clean_line(char *line) {
    clean_simplify(line);
    line[strcspn(line, "#")] = '\0';
    return text_trim(line);
}
