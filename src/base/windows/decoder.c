#include "base/decoder.h"

#include <stdlib.h>
#include <windows.h>

#include "base/numbers.h"
#include "base/text.h"

enum { PAGE_GB18030 = 54936, PAGE_EUC_JP = 20932, PAGE_BEFORE_ISO_8859 = 28590 };

/* Of a name that ends in a number, which is added to `base`; 0 for any other name. */
static UINT numbered_page(const char *name, const char *prefix, UINT base) {
    int64_t number = 0;
    if (_strnicmp(name, prefix, strlen(prefix)) != 0 ||
        !text_to_integer(name + strlen(prefix), &number) || number < 1 || number > UINT16_MAX)
        return 0;
    return base + (UINT)number;
}

static UINT find_page(const char *name) {
    static const struct {
        const char *name;
        UINT page;
    } pages[] = {
        {"UTF-8", CP_UTF8},  {"GBK", 936},       {"GB18030", PAGE_GB18030}, {"BIG5", 950},
        {"BIG5-HKSCS", 950}, {"Shift-JIS", 932}, {"EUC-JP", PAGE_EUC_JP},   {"EUC-KR", 949},
        {"KOI8-R", 20866},   {"KOI8-U", 21866},  {"Macintosh", 10000},      {"ASCII", 20127},
        {"US-ASCII", 20127},
    };
    for (size_t i = 0; i < COUNT_OF(pages); i++)
        if (text_same_name(name, pages[i].name)) return pages[i].page;
    return numbered_page(name, "CP", 0) + numbered_page(name, "Windows-", 0) +
           numbered_page(name, "ISO-8859-", PAGE_BEFORE_ISO_8859);
}

Status decoder_open(Decoder *decoder, const char *name) {
    decoder->id = find_page(name);
    return decoder->id > CP_THREAD_ACP && IsValidCodePage((UINT)decoder->id) ? STATUS_OK
                                                                             : STATUS_NAME;
}

void decoder_close(Decoder decoder) {
    (void)decoder;
}

/* Windows refuses the start of a character just as it refuses nonsense. */
static bool may_go_on(UINT page, const uint8_t *bytes, size_t count) {
    if (page == CP_UTF8) return bytes[0] >= 0xC2 && bytes[count - 1] >= 0x80;
    if (page == PAGE_GB18030) return count == 1 || text_is_digit((char)bytes[1]);
    return count == 1 && IsDBCSLeadByteEx(page, bytes[0]);
}

int32_t decoder_character(Decoder decoder, const uint8_t *bytes, size_t count,
                          char utf8[DECODER_ROOM]) {
    const UINT page = (UINT)decoder.id;
    wchar_t wide[2];
    const int length = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, (const char *)bytes,
                                           (int)count, wide, COUNT_OF(wide));
    if (length == 0) return may_go_on(page, bytes, count) ? DECODER_INCOMPLETE : DECODER_INVALID;
    return WideCharToMultiByte(CP_UTF8, 0, wide, length, utf8, DECODER_ROOM, NULL, NULL);
}
