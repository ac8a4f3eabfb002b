#include "cli/input.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/text.h"
#include "cli/bridge.h"
#include "cli/message.h"

static const char *find_setting(const char *key) {
    PentadSetting setting;
    for (size_t i = 0; pentad_setting(i, &setting); i++)
        if (text_same_name(key, setting.key)) return setting.key;
    return NULL;
}

static void note_limit(Input *input, const char *key, const char *value) {
    static const char *const limits[] = {"depth", "nodes", "clock"};
    if (strcmp(key, "time") == 0) input->is_time_endless = text_same_name(value, "infinite");
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        if (strcmp(key, limits[i]) != 0) continue;
        input->limits &= ~(1U << i);
        if (!text_same_name(value, "none")) input->limits |= 1U << i;
    }
}

static Status set_engine(Input *input, const char *key, const char *value, Error *error) {
    if (pentad_engine_set(input->engine, key, value, error) != STATUS_OK)
        return error->cause;
    note_limit(input, key, value);
    return STATUS_OK;
}

/* Applies the options that name `key`, or all of them if that is NULL. */
static Status apply_choices(Input *input, const char *key, Error *error) {
    for (size_t i = 0; i < input->engine_options->setting_count; i++) {
        const Setting *choice = &input->engine_options->settings[i];
        if ((key == NULL || strcmp(key, choice->key) == 0) &&
            set_engine(input, choice->key, choice->value, error) != STATUS_OK)
            return error->cause;
    }
    return STATUS_OK;
}

/* A key that an option overrules is still tried, so that a bad value never goes unnoticed. */
static Status take_setting(void *context, const char *key, const char *value, Error *error) {
    if (set_engine(context, key, value, error) != STATUS_OK) return error->cause;
    return apply_choices(context, key, error);
}

static void warn(void *context, int32_t line, const char *message) {
    const Input *input = context;
    message_warning(input->name, line, "%s", message);
}

static Status start_engine(Input *input, Error *error) {
    input->engine = pentad_engine_new(error);
    if (input->engine == NULL) return error->cause;
    return apply_choices(input, NULL, error);
}

bool input_start(Input *input, const char *name, LineReader lines,
                 const EngineOptions *engine_options) {
    *input = (Input){.name = name, .engine_options = engine_options};
    lines.charset.given = engine_options->encoding;
    lines.converts = engine_options->encoding != NULL;
    input->source = (Source){
        .lines = lines,
        .path = name,
        .forced = {engine_options->rules, engine_options->opening, engine_options->size},
        .listener = {find_setting, take_setting, warn, input},
    };
    Error error;
    if (start_engine(input, &error) == STATUS_OK) return true;
    message_error(name, 0, "%s", error.message);
    return false;
}

bool input_open(Input *input, const char *path, const EngineOptions *engine_options) {
    const bool is_stdin = strcmp(path, "-") == 0;
    const int fd = is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (fd >= 0)
        return input_start(input, is_stdin ? "stdin" : path, lines_from_fd(fd), engine_options);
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
