/* pgn.h: games in pente.org's dialect of PGN, with Pentad's extra tags and {} comments.
 *
 * Tag names may hold spaces, and a value runs to the last quote of its line. Pentad writes \" and
 * \\ in values, as chess programs do; pente.org escapes nothing, and both read correctly. */
#ifndef PENTAD_FORMATS_PGN_PGN_H
#define PENTAD_FORMATS_PGN_PGN_H

#include "base/sink.h"
#include "formats/record.h"
#include "formats/text/lines.h"
#include "formats/text/moves.h"

/* Pentad's games have this tag second. Its value rises if an older reader would misread them. */
#define PGN_FORMAT_TAG "PentadFormat"
enum { PGN_FORMAT = 1 };

/* ---- Writing. The caller checks the stream once, at the end. ---- */

/* Begins a game with the tags Game and PentadFormat. */
void pgn_write_start(Sink *out, Rules rules);

void pgn_write_tag(Sink *out, const char *name, const char *value);
void pgn_write_number(Sink *out, const char *name, int64_t value);

/* The tags Rules, Size and Opening. */
void pgn_write_rules(Sink *out, Rules rules);

const char *pgn_result_text(Result result);

/* Ends the game. The comment, unless it is empty, follows the last move. */
void pgn_write_moves(Sink *out, Rules rules, const Point *moves, int32_t count, const char *comment,
                     Result result);

/* ---- Reading ---- */

enum { PGN_MAX_TAGS = 64, PGN_MAX_TAG_BYTES = 32 << 10 };

typedef struct {
    const char *name, *value; /* printable UTF-8 */
    int32_t line;
} PgnTag;

typedef struct {
    char text[8];
    int32_t line;
} PgnMove;

typedef enum {
    PGN_WHOLE_GAME,
    PGN_CUT_SHORT, /* the input ends within the game, as a killed writer leaves it */
    PGN_NO_GAME,
} PgnExtent;

/* A game as it is written, before any of it is held against the rules. */
typedef struct {
    PgnExtent extent;
    int32_t line; /* its first */
    int32_t tag_count, move_count;
    Result result; /* the token after the moves */
    size_t tag_bytes;
    PgnTag tags[PGN_MAX_TAGS];
    PgnMove moves[MAX_MOVES];
    char tag_text[PGN_MAX_TAG_BYTES];
} PgnGame;

/* Whether the line looks like a tag, even if it may prove a bad one. */
bool pgn_is_tag(const char *text);

/* Parses a trimmed line, which it may edit. */
Status pgn_add_tag(PgnGame *game, char *text, int32_t line, Error *error);

/* The tag of that name, whatever its case, or NULL. */
const PgnTag *pgn_find_tag(const PgnGame *game, const char *name);

/* ---- header.c: what the tags of a PGN game mean ---- */

/* Starts the record from the tags, and tells the rules under which its points are named. */
Status pgn_header_apply(const PgnGame *game, const Source *source, Record *record, Rules *naming,
                        Error *error);

#endif
