/* date.h: the day of a game, as files write it. */
#ifndef PENTAD_FORMATS_DATE_H
#define PENTAD_FORMATS_DATE_H

#include <stdbool.h>
#include <stdint.h>

/* A part that is unknown is 0, and so are the smaller ones. */
typedef struct {
    int32_t year, month, day;
} Date;

typedef struct {
    char text[40];
} DateText;

/* Reads 2014-05-31, 2014.05.??, 2014/5 and the like, perhaps with a time after it. With the year
 * last, it reads only what has one meaning: 01.02.2014 or 31/05/2014, but not 01/02/2014. */
bool date_parse(const char *text, Date *date);

/* Reads pente.org's 05/31/2014. Elsewhere that order may as well be day first. */
bool date_parse_month_first(const char *text, Date *date);

/* 2014-05-31, 2014-05, 2014 or nothing. */
DateText date_text(Date date);

#endif
