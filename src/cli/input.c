#include "cli/input.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "cli/message.h"
#include "cli/streams.h"

PentadEngine *input_engine(Input *input, Error *error) {
    if (input->engine == NULL) input->engine = engine_new(&input->engine_options->settings, error);
    return input->engine;
}

/* A key that an option overrules is still tried, so that a bad value never goes unnoticed. */
static Status take_setting(void *context, const char *key, const char *value, Error *error) {
    Input *input = context;
    PentadEngine *engine = input_engine(input, error);
    if (engine == NULL || pentad_engine_set(engine, key, value, error) != STATUS_OK)
        return error->cause;
    const char *option = setting_list_find(&input->engine_options->settings, key);
    return option != NULL ? pentad_engine_set(engine, key, option, error) : STATUS_OK;
}

static void warn(void *context, int32_t line, const char *message) {
    const Input *input = context;
    message_warning(input->name, line, "%s", message);
}

void input_start(Input *input, const char *name, LineReader lines,
                 const EngineOptions *engine_options) {
    *input = (Input){.name = name, .engine_options = engine_options};
    input->source = (Source){
        .lines = lines,
        .path = name,
        .forced = {engine_options->rules, engine_options->opening, engine_options->size},
        .listener = {engine_setting_key, take_setting, warn, input},
    };
    source_give_encoding(&input->source, engine_options->encoding);
}

bool input_open(Input *input, const char *path, const EngineOptions *engine_options) {
    const bool is_stdin = strcmp(path, "-") == 0;
    const int fd = is_stdin ? STDIN_FILENO : streams_open_input(path);
    if (fd >= 0) {
        input_start(input, is_stdin ? "stdin" : path, lines_from_fd(fd), engine_options);
        return true;
    }
    message_error(path, 0, "%s", strerror(errno));
    *input = (Input){.name = path};
    return false;
}

void input_close_lines(LineReader *lines) {
    if (lines->fd > STDIN_FILENO) (void)close(lines->fd);
    lines_free(lines);
    lines->fd = -1;
}

void input_close(Input *input) {
    input_close_lines(&input->source.lines);
    pentad_engine_free(input->engine);
}
