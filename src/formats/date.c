#include "formats/date.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { FIELD_COUNT = 3, YEAR_DIGITS = 4 };

/* Question marks and missing fields are 0. Only the field at `year_place` has four digits. */
static bool split(const char *text, int32_t year_place, int32_t fields[FIELD_COUNT]) {
    for (int32_t i = 0; i < FIELD_COUNT; i++) {
        const size_t length = strspn(text, *text == '?' ? "?" : "0123456789");
        if (i == year_place ? length != YEAR_DIGITS : length < 1 || length > 2) return false;
        fields[i] = (int32_t)strtol(text, NULL, 10);
        text += length;
        if (!text_is_one_of(*text, "-./")) return *text == '\0' || text_is_one_of(*text, " ,T");
        text++;
    }
    return false;
}

static bool accept(Date found, Date *date) {
    if (found.month > 12 || found.day > 31 || (found.year == 0 && found.month > 0) ||
        (found.month == 0 && found.day > 0))
        return false;
    *date = found;
    return true;
}

bool date_parse(const char *text, Date *date) {
    int32_t fields[FIELD_COUNT] = {0};
    if (split(text, 0, fields)) return accept((Date){fields[0], fields[1], fields[2]}, date);
    if (!split(text, 2, fields)) return false;
    const bool has_dots = text[strspn(text, "0123456789")] == '.';
    if (has_dots || fields[0] > 12 || fields[0] == fields[1])
        return accept((Date){fields[2], fields[1], fields[0]}, date);
    return fields[1] > 12 && accept((Date){fields[2], fields[0], fields[1]}, date);
}

bool date_parse_month_first(const char *text, Date *date) {
    int32_t fields[FIELD_COUNT] = {0};
    return strchr(text, '/') != NULL && split(text, 2, fields) &&
           accept((Date){fields[2], fields[0], fields[1]}, date);
}

DateText date_text(Date date) {
    DateText written;
    (void)snprintf(written.text, sizeof written.text, "%04d-%02d-%02d", date.year, date.month,
                   date.day);
    if (date.day == 0) written.text[date.month > 0 ? 7 : date.year > 0 ? YEAR_DIGITS : 0] = '\0';
    return written;
}
