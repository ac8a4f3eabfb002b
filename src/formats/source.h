/* source.h: an input of games, with what its reader needs from the caller. */
#ifndef PENTAD_FORMATS_SOURCE_H
#define PENTAD_FORMATS_SOURCE_H

#include "formats/text/lines.h"
#include "rules/rules.h"

/* Rules as a user names them. NULL and 0 leave a part open. */
typedef struct {
    const char *rules, *opening;
    int32_t size;
} RuleChoice;

/* Formats know nothing of the engine or of stderr, so these lead back to the caller. */
typedef struct {
    /* The engine setting that `key` spells, or NULL. */
    const char *(*find_setting)(const char *key);
    Status (*set)(void *context, const char *setting, const char *value, Error *error);
    void (*warn)(void *context, int32_t line, const char *message);
    void *context;
} Listener;

typedef struct {
    LineReader lines;
    const char *path;  /* or NULL; some sites put a game's id or result in its file's name */
    RuleChoice forced; /* wins over what the input states */
    Listener listener;
    bool is_live; /* an exchange, where a move after the end is an error and not a warning */
} Source;

PRINTF_LIKE(3, 4) void source_warn(const Source *source, int32_t line, const char *format, ...);

/* Fit for a Listener's `warn`. */
void source_ignore_warning(void *context, int32_t line, const char *message);

/* Fit for its `set`, where a line such as `book:PATH` must reach no engine. */
Status source_ignore_setting(void *context, const char *setting, const char *value, Error *error);

/* Makes the lines take that for the encoding of text which declares none; NULL leaves it to a
 * guess. */
void source_give_encoding(Source *source, const char *name);

/* The last part of the path; or empty. */
const char *source_file_name(const Source *source);

/* Reads a board size, which the input may not leave open. */
Status source_parse_size(const char *text, int32_t *size, Error *error);

/* Checks the version of one of Pentad's own formats; NULL if the input states none. */
Status source_check_version(const char *text, int32_t newest, Error *error);

/* The rules in force when the input states `stated`. A bad name is an error even if overruled. */
Status source_rules(const Source *source, RuleChoice stated, Rules *rules, Error *error);

#endif
