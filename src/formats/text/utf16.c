#include "formats/text/utf16.h"

enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATE_MASK = 0xFC00 };
enum { REPLACEMENT = 0xFFFD };

static size_t put_utf8(uint32_t code, char *out) {
    static const uint8_t leads[] = {0, 0x00, 0xC0, 0xE0, 0xF0};
    const size_t length = 1U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        out[i] = (char)(0x80 | (code & 0x3F));
    out[0] = (char)(leads[length] | code);
    return length;
}

static size_t put_unit(Utf16Decoder *decoder, uint32_t unit, char *out) {
    const uint32_t high = decoder->surrogate;
    const uint32_t kind = unit & SURROGATE_MASK;
    decoder->surrogate = kind == HIGH_SURROGATE ? unit : 0;
    if (high != 0 && kind == LOW_SURROGATE)
        return put_utf8(0x10000 + ((high - HIGH_SURROGATE) << 10) + (unit - LOW_SURROGATE), out);
    const size_t length = high != 0 ? put_utf8(REPLACEMENT, out) : 0;
    if (kind == HIGH_SURROGATE) return length;
    return length + put_utf8(kind == LOW_SURROGATE ? REPLACEMENT : unit, out + length);
}

static Encoding guess_encoding(uint8_t first, uint8_t second) {
    if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) return ENCODING_UTF16_LE;
    if ((first == 0xFE && second == 0xFF) || (first == 0 && second != 0)) return ENCODING_UTF16_BE;
    return ENCODING_BYTES;
}

size_t utf16_feed(Utf16Decoder *decoder, uint8_t byte, char out[DECODED_MAX]) {
    if (decoder->encoding == ENCODING_BYTES) {
        out[0] = (char)byte;
        return 1;
    }
    decoder->has_held = !decoder->has_held;
    if (decoder->has_held) {
        decoder->held = byte;
        return 0;
    }
    const uint8_t held = decoder->held;
    if (decoder->encoding == ENCODING_UNKNOWN) decoder->encoding = guess_encoding(held, byte);
    if (decoder->encoding == ENCODING_UTF16_LE)
        return put_unit(decoder, (uint32_t)byte << 8 | held, out);
    if (decoder->encoding == ENCODING_UTF16_BE)
        return put_unit(decoder, (uint32_t)held << 8 | byte, out);
    out[0] = (char)held;
    out[1] = (char)byte;
    return 2;
}

size_t utf16_finish(Utf16Decoder *decoder, char out[DECODED_MAX]) {
    const Utf16Decoder last = *decoder;
    *decoder = (Utf16Decoder){.encoding = last.encoding};
    if (last.has_held && last.encoding == ENCODING_UNKNOWN) {
        out[0] = (char)last.held;
        return 1;
    }
    return last.has_held || last.surrogate != 0 ? put_utf8(REPLACEMENT, out) : 0;
}
