/* events.h: all that reading an input brings, as one line of text to compare.
 *
 * Each game, warning and error ends in "; ", and a message is cut at its own first semicolon. */
#ifndef PENTAD_TESTS_EVENTS_H
#define PENTAD_TESTS_EVENTS_H

#include "formats/record.h"

typedef struct {
    const char *bytes;
    size_t length; /* 0 for a string */
    const char *path, *encoding;
    RuleChoice forced;
} Sample;

typedef void GameHandler(const Record *record, void *context);

/* Games go to `handle` instead, unless it is NULL. The caller frees the text. */
char *events_read(Sample sample, GameHandler *handle, void *context);

/* A `~` in the pattern stands for the rest of an event. */
void events_expect_of(Sample sample, const char *pattern);
void events_expect(const char *text, RuleChoice forced, const char *pattern);

#endif
