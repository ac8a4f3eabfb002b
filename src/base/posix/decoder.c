#include "base/decoder.h"

#include <iconv.h>

static iconv_t converter_of(Decoder decoder) {
    return (iconv_t)decoder.id; /* NOLINT(performance-no-int-to-ptr) */
}

Status decoder_open(Decoder *decoder, const char *name) {
    decoder->id = (intptr_t)iconv_open("UTF-8", name);
    /* musl has Shift-JIS only without the characters that Windows adds to it. */
    if (decoder->id == -1 && errno == EINVAL && strcmp(name, "CP932") == 0)
        return decoder_open(decoder, "SHIFT_JIS");
    return decoder->id != -1 ? STATUS_OK : errno == ENOMEM ? STATUS_MEMORY : STATUS_NAME;
}

void decoder_close(Decoder decoder) {
    (void)iconv_close(converter_of(decoder));
}

int32_t decoder_character(Decoder decoder, const uint8_t *bytes, size_t count,
                          char utf8[DECODER_ROOM]) {
    char copy[DECODER_MOST_BYTES];
    char *in = memcpy(copy, bytes, count);
    char *out = utf8;
    size_t room = DECODER_ROOM;
    const int failure =
        iconv(converter_of(decoder), &in, &count, &out, &room) == (size_t)-1 ? errno : 0;
    (void)iconv(converter_of(decoder), NULL, NULL, &out, &room);
    if (failure == 0) return (int32_t)(out - utf8);
    return failure == EINVAL ? DECODER_INCOMPLETE : DECODER_INVALID;
}
