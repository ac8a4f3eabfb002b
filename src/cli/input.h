/* input.h: a Source joined to an engine, which its keys set, and to stderr, for its warnings. */
#ifndef PENTAD_CLI_INPUT_H
#define PENTAD_CLI_INPUT_H

#include "cli/engine_options.h"
#include "formats/source.h"

/* It points into itself, so it stays where it was opened. */
typedef struct {
    const char *name; /* for messages */
    Source source;
    const EngineOptions *engine_options;
    PentadEngine *engine; /* NULL until it is needed */
} Input;

/* A path of "-" is standard input. Reports a failure. Close the input whatever the outcome. */
bool input_open(Input *input, const char *path, const EngineOptions *engine_options);
void input_close(Input *input);

/* As input_open, for lines that are open already. The input takes them over. */
void input_start(Input *input, const char *name, LineReader lines,
                 const EngineOptions *engine_options);

/* Frees lines that were taken from an input, and closes their file. */
void input_close_lines(LineReader *lines);

/* The engine with the options' settings and the input's, which is made on the first call; or NULL.
 */
PentadEngine *input_engine(Input *input, Error *error);

#endif
