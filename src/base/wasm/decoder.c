/* decoder.c: the browser's TextDecoder, which src/web/static/decoders.js hands in. */
#include "base/decoder.h"

__attribute__((import_module("page"), import_name("open_decoder"))) int32_t
page_open_decoder(const char *name);

__attribute__((import_module("page"), import_name("decode"))) int32_t
page_decode(int32_t id, const uint8_t *bytes, size_t count, char *utf8);

Status decoder_open(Decoder *decoder, const char *name) {
    decoder->id = page_open_decoder(name);
    return decoder->id >= 0 ? STATUS_OK : STATUS_NAME;
}

void decoder_close(Decoder decoder) {
    (void)decoder;
}

int32_t decoder_character(Decoder decoder, const uint8_t *bytes, size_t count,
                          char utf8[DECODER_ROOM]) {
    return page_decode((int32_t)decoder.id, bytes, count, utf8);
}
