#include "formats/text/charset_guess.h"

#include <string.h>

#include "base/decoder.h"
#include "base/text.h"

enum {
    COST_COMMON = 9, /* a double-byte character: a kana, a stop, or one of `common` below */
    COST_USUAL = 13, /* one from the first level of its standard */
    COST_RARE = 19,
    COST_INVALID = 40,
    COST_MIXING = 8, /* for touching a Latin letter */
    COST_SWITCH = 8, /* for leaving an earlier guess */
    COST_DOUBT = 4,  /* a lead that is less than this is not safe */
    NO_BREAK = 0xA0,
    LEAST_TRAIL = 0x40, /* no lower byte is ever part of a double-byte character */
};

/* `common` has the words of the game, frequent words and frequent surnames. */
static const struct {
    const char *name, *common;
} sets[] = {
    [GUESS_NONE] = {"UTF-8", ""},
    [GUESS_WESTERN] = {"Windows-1252", ""},
    [GUESS_CYRILLIC] = {"Windows-1251", ""},
    [GUESS_GBK] = {"GBK", "黑白胜负败必和棋手局先后禁活冲连珠子点步变化定式开防守攻杀优平好月星"
                          "一二三四五的是不了有在这大小中上下可以最强王李张刘陈杨黄赵吴周徐孙"
                          "马朱胡郭何林高罗郑梁谢曹明伟华文国"},
    [GUESS_BIG5] = {"Big5", "黑白勝負敗必和棋手局先後禁活衝連珠子點步變化定式開防守攻殺優平好月星"
                            "一二三四五的是不了有在這大小中上下可以最強王李張劉陳楊黃趙吳周徐孫"
                            "許蔡洪郭何林高羅鄭曾謝賴明偉華文國"},
    [GUESS_SHIFT_JIS] = {"Shift-JIS", "黒白勝負必手局先後禁連珠定石月星一二三四五段名人大小中上下"
                                      "山田村本川藤佐木井野高岡長谷郎"},
};

const char *guess_name(Guess guess) {
    return sets[guess].name;
}

static bool is_within(uint8_t byte, uint8_t first, uint8_t last) {
    return byte >= first && byte <= last;
}

int32_t guess_utf8_width(const uint8_t *text, size_t length) {
    int32_t widest = 1;
    for (const uint8_t *end = text + length; text < end;) {
        const uint8_t lead = *text++;
        if (lead < 0x80) continue;
        const int32_t width = 2 + (lead >= 0xE0) + (lead >= 0xF0);
        if (!is_within(lead, 0xC2, 0xF4) || end - text < width - 1) return 0;
        for (int32_t i = 1; i < width; i++)
            if ((*text++ & 0xC0) != 0x80) return 0;
        if (width > widest) widest = width;
    }
    return widest;
}

size_t guess_pasted_length(const uint8_t *text, size_t length) {
    const size_t width = text[0] == 0xC3                                    ? 2
                         : text[0] == 0xE2 && length > 1 && text[1] == 0x80 ? 3
                                                                            : 0;
    return width <= length && guess_utf8_width(text, width) > 1 ? width : 0;
}

/* ---- The price of one character ---- */

/* The bytes around it; 0 beyond the text. */
typedef struct {
    uint8_t before, first, second, third;
} TextSample;

static bool is_latin(uint8_t byte) {
    return text_is_letter((char)byte);
}

/* Quotes, dashes and the like, which both Windows sets have in the same places. */
static int32_t sign_cost(uint8_t byte) {
    if (text_is_one_of((char)byte, "\xA0\xB7")) return 4;
    return text_is_one_of((char)byte, "\x84\x85\x91\x92\x93\x94\x95\x96\x97\xA9\xAB\xB0\xBB") ? 7
                                                                                              : 16;
}

static int32_t western_cost(TextSample at) {
    const bool is_letter = at.first >= 0xC0 || text_is_one_of((char)at.first, "\x8A\x9A\x9C\x9E");
    const bool is_spaced = at.before < 0x80 || at.before == NO_BREAK || at.first == NO_BREAK;
    const bool is_crowded = !is_spaced && (is_letter || at.before != at.first);
    if (text_is_one_of((char)at.first, "\x81\x8D\x8F\x90\x9D")) return COST_INVALID;
    const bool is_fraction = at.first == 0xBD && (at.before == '-' || at.second == '-');
    const bool is_ordinal =
        at.first == 0xBA && at.before > ' ' && at.before < 0x80 && at.second < 0x80;
    return (is_letter || is_fraction || is_ordinal ? 7 : sign_cost(at.first)) +
           (is_crowded ? 6 : 0);
}

static bool is_small_cyrillic(uint8_t byte) {
    return byte >= 0xE0 || text_is_one_of((char)byte, "\xB3\xB8\xBA\xBF");
}

static bool is_capital_cyrillic(uint8_t byte) {
    return is_within(byte, 0xC0, 0xDF) || text_is_one_of((char)byte, "\xA8\xAA\xAF\xB2");
}

static int32_t cyrillic_cost(TextSample at) {
    static const char frequent[] = "\xE0\xE2\xE5\xE8\xEA\xEB\xED\xEE\xF0\xF1\xF2";
    const bool is_capital = is_capital_cyrillic(at.first);
    if (!is_capital && !is_small_cyrillic(at.first)) return sign_cost(at.first);
    int32_t cost = at.first < 0xC0 ? 8 : text_is_one_of((char)(at.first | 0x20), frequent) ? 4 : 6;
    if (is_latin(at.before) || is_latin(at.second)) cost += COST_MIXING;
    if (is_small_cyrillic(at.before)) return cost + (is_capital ? 10 : 0);
    if (!is_capital_cyrillic(at.before)) return cost + 4; /* it starts a word */
    return cost + (!is_capital ? 0 : is_small_cyrillic(at.second) ? 10 : 1);
}

static int32_t gbk_cost(uint8_t lead, uint8_t trail) {
    if (trail < 0xA1) return COST_RARE;
    if (lead == 0xA1 || lead == 0xA3) return COST_COMMON;
    return is_within(lead, 0xB0, 0xD7) ? COST_USUAL : COST_RARE;
}

static int32_t big5_cost(uint8_t lead, uint8_t trail) {
    if (!is_within(lead, 0xA1, 0xF9) || is_within(trail, 0x80, 0xA0)) return COST_INVALID;
    if (lead == 0xA1) return COST_COMMON + 1;
    return is_within(lead, 0xA4, 0xC6) ? COST_USUAL + 1 : COST_RARE + 1;
}

static int32_t shift_jis_cost(uint8_t lead, uint8_t trail) {
    if (trail > 0xFC || lead > 0xFC || is_within(lead, 0x85, 0x86)) return COST_INVALID;
    if (lead <= 0x83) return COST_COMMON;
    return is_within(lead, 0x88, 0x98) ? COST_USUAL : COST_RARE + 1;
}

/* `decoder` is the set's, or NULL to count no character as common. */
static bool is_common(Guess set, const Decoder *decoder, TextSample at) {
    enum { HAN_BYTES = 3 };
    const uint8_t pair[] = {at.first, at.second};
    char utf8[DECODER_ROOM] = "";
    return decoder != NULL && decoder_character(*decoder, pair, sizeof pair, utf8) == HAN_BYTES &&
           strstr(sets[set].common, utf8) != NULL;
}

/* What a single-byte set would have to pay for the second byte, if that is ASCII. */
static int32_t trail_credit(uint8_t trail) {
    return trail >= 0x80 ? 0 : trail == ']' ? 3 : is_latin(trail) ? 5 : 8;
}

static int32_t double_byte_cost(Guess set, const Decoder *decoder, TextSample at, size_t *width) {
    if (set == GUESS_SHIFT_JIS && is_within(at.first, 0xA1, 0xDF)) return 10; /* a narrow kana */
    if (at.first == 0x80 || at.first == 0xFF || at.second < LEAST_TRAIL || at.second == 0x7F ||
        at.second == 0xFF || (at.first == 0xA0 && set == GUESS_SHIFT_JIS))
        return COST_INVALID;
    *width = 2;
    const int32_t cost = is_common(set, decoder, at) ? COST_COMMON
                         : set == GUESS_GBK          ? gbk_cost(at.first, at.second)
                         : set == GUESS_BIG5         ? big5_cost(at.first, at.second)
                                                     : shift_jis_cost(at.first, at.second);
    /* Only these could as well be an accent or a quote in a Western word. */
    const bool is_mixed = is_latin(at.before) || (is_latin(at.second) && is_latin(at.third));
    return cost - trail_credit(at.second) + (is_mixed ? COST_MIXING : 0);
}

/* ---- The price of a text ---- */

static int64_t text_cost(Guess set, const Decoder *decoder, const uint8_t *text, size_t length) {
    int64_t cost = 0;
    uint8_t before = 0;
    for (size_t i = 0, width = 1; i < length; i += width) {
        const TextSample at = {before, text[i], i + 1 < length ? text[i + 1] : 0,
                               i + 2 < length ? text[i + 2] : 0};
        width = 1;
        before = at.first;
        if (at.first < 0x80) continue;
        const size_t pasted = set == GUESS_WESTERN ? guess_pasted_length(text + i, length - i) : 0;
        if (pasted > 0) width = pasted;
        cost += pasted > 0              ? COST_USUAL + 1
                : set == GUESS_WESTERN  ? western_cost(at)
                : set == GUESS_CYRILLIC ? cyrillic_cost(at)
                                        : double_byte_cost(set, decoder, at, &width);
    }
    return cost;
}

bool guess_is_plausible(Guess guess, const uint8_t *text, size_t length) {
    int64_t high_bytes = 0;
    for (size_t i = 0; i < length; i++)
        high_bytes += text[i] >= 0x80;
    return text_cost(guess, NULL, text, length) <= (guess == GUESS_WESTERN ? 10 : 7) * high_bytes;
}

/* Finds the next word from `*start` on that is not UTF-8, and returns its length or 0. A word that
 * runs to the end may have been cut, so it does not count. */
static size_t next_foreign_word(Excerpt excerpt, size_t *start) {
    for (size_t end = *start; end < excerpt.after_length; end++) {
        if (excerpt.after[end] >= LEAST_TRAIL) continue;
        if (guess_utf8_width(excerpt.after + *start, end - *start) == 0) return end - *start;
        *start = end + 1;
    }
    return 0;
}

static int64_t excerpt_cost(Guess set, Excerpt excerpt, bool *lacks_memory) {
    Decoder opened;
    const Status status = set >= GUESS_GBK ? decoder_open(&opened, sets[set].name) : STATUS_NAME;
    const Decoder *decoder = status == STATUS_OK ? &opened : NULL;
    *lacks_memory |= status == STATUS_MEMORY;
    int64_t cost = text_cost(set, decoder, excerpt.text, excerpt.length);
    for (size_t start = 0, length = 0; (length = next_foreign_word(excerpt, &start)) > 0;
         start += length)
        cost += text_cost(set, decoder, excerpt.after + start, length);
    if (decoder != NULL) decoder_close(opened);
    return cost;
}

/* Whether the text alone reads well as Windows-1252, and by `lead` better than as any set from
 * `first_rival` on. */
static bool is_western_by(Excerpt excerpt, int64_t lead, Guess first_rival) {
    const int64_t cost = text_cost(GUESS_WESTERN, NULL, excerpt.text, excerpt.length);
    for (Guess set = first_rival; set <= GUESS_SHIFT_JIS; set++)
        if (text_cost(set, NULL, excerpt.text, excerpt.length) < cost + lead) return false;
    return guess_is_plausible(GUESS_WESTERN, excerpt.text, excerpt.length);
}

bool guess_is_safe(Guess guess, Excerpt excerpt) {
    return guess == GUESS_WESTERN && is_western_by(excerpt, COST_DOUBT, GUESS_GBK);
}

Guess guess_charset(Excerpt excerpt, Guess earlier, bool *lacks_memory) {
    size_t start = 0;
    if (earlier != GUESS_NONE && guess_is_plausible(earlier, excerpt.text, excerpt.length))
        return earlier;
    if (guess_utf8_width(excerpt.text, excerpt.length) > 0 &&
        next_foreign_word(excerpt, &start) == 0)
        return GUESS_NONE;
    /* An accent within a Latin word is one, whatever else is in the file. */
    if (is_western_by(excerpt, COST_MIXING, GUESS_CYRILLIC)) return GUESS_WESTERN;
    Guess best = GUESS_NONE;
    int64_t least = INT64_MAX;
    for (Guess set = GUESS_WESTERN; set <= GUESS_SHIFT_JIS; set++) {
        const int64_t cost =
            excerpt_cost(set, excerpt, lacks_memory) - (set == earlier ? COST_SWITCH : 0);
        if (cost >= least) continue;
        least = cost;
        best = set;
    }
    return best;
}
