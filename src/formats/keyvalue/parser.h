/* parser.h: a game built up line by line from the key:value protocol, live or from a file.
 *
 * A bare move list and a diagram are the same language with fewer kinds of line. A line that is
 * refused changes nothing. */
#ifndef PENTAD_FORMATS_KEYVALUE_PARSER_H
#define PENTAD_FORMATS_KEYVALUE_PARSER_H

#include "formats/keyvalue/line.h"
#include "formats/keyvalue/setup.h"
#include "formats/record.h"

enum { PROTOCOL_VERSION = 1 };

typedef struct {
    char rules[WORD_SIZE], opening[WORD_SIZE]; /* empty until stated */
    int32_t size;                              /* 0 until stated */
} StatedRules;

typedef enum { REPLY_TEXT, REPLY_JSON } ReplyForm;

/* Reads the value of the key `output`. */
Status keyvalue_parse_output(const char *value, ReplyForm *form, Error *error);

typedef struct {
    const Source *source;
    Record *record;
    StatedRules stated; /* these three outlast `new` */
    ReplyForm form;
    int32_t line_count; /* of the best moves, in JSON */
    Setup setup;
    int32_t line;
    bool has_text;   /* a line has said something, so no title can follow */
    bool is_in_note; /* lines indented further than `note_indent` are commentary */
    size_t note_indent;
} KeyValueParser;

void keyvalue_start(KeyValueParser *parser, const Source *source, Record *record);

/* Applies a line. It tells `kind`, for the commands that are the caller's to carry out: go, swap,
 * stop, new and quit. A title or a note counts as blank. */
Status keyvalue_take(KeyValueParser *parser, Line line, KeyValueKind *kind, Error *error);

/* Brings the record up to date with the rules and the set-up, which may prove to be incomplete. */
Status keyvalue_settle(KeyValueParser *parser, Error *error);

/* Whether the line plainly speaks of a game, as the lines of some other text would not. */
bool keyvalue_knows(const KeyValueLine *parsed);

/* Whether there are moves or a set-up, and how to drop them. */
bool keyvalue_has_game(const KeyValueParser *parser);
void keyvalue_clear(KeyValueParser *parser);

#endif
