#include "formats/source.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/text.h"

void source_warn(const Source *source, int32_t line, const char *format, ...) {
    char message[ERROR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    source->listener.warn(source->listener.context, line, message);
}

void source_ignore_warning(void *context, int32_t line, const char *message) {
    (void)context, (void)line, (void)message;
}

Status source_ignore_setting(void *context, const char *setting, const char *value, Error *error) {
    (void)context, (void)setting, (void)value, (void)error;
    return STATUS_OK;
}

void source_give_encoding(Source *source, const char *name) {
    source->lines.charset.given = name;
    source->lines.converts = name != NULL;
}

const char *source_file_name(const Source *source) {
    return source->path != NULL ? source->path + path_folder_length(source->path) : "";
}

Status source_parse_size(const char *text, int32_t *size, Error *error) {
    char *rest = NULL;
    const long side = strtol(text, &rest, 10);
    int64_t other_side = side;                           /* of "19x19" */
    if (*rest == '.') rest += 1 + strspn(rest + 1, "0"); /* from a spreadsheet */
    rest += strspn(rest, " ");
    const bool is_whole =
        *rest == '\0' ||
        (text_lower(*rest) == 'x' && text_to_integer(text_skip_spaces(rest + 1), &other_side));
    if (is_whole && other_side == side && side >= MIN_SIZE && side <= MAX_SIZE) {
        *size = (int32_t)side;
        return STATUS_OK;
    }
    return error_set(error, STATUS_VALUE, "boardsize must be from %d to %d, not '%.40s'", MIN_SIZE,
                     MAX_SIZE, text);
}

Status source_check_version(const char *text, int32_t newest, Error *error) {
    int64_t version = 0;
    if (text == NULL || (text_to_integer(text, &version) && version >= 1 && version <= newest))
        return STATUS_OK;
    return error_set(error, STATUS_VALUE, "this pentad reads version %d of the format, not '%.40s'",
                     newest, text);
}

Status source_rules(const Source *source, RuleChoice stated, Rules *rules, Error *error) {
    const RuleChoice forced = source->forced;
    Rules overruled;
    if (rules_parse(stated.rules, stated.size, stated.opening, &overruled, error) != STATUS_OK)
        return error->cause;
    return rules_parse(forced.rules != NULL ? forced.rules : stated.rules,
                       forced.size != 0 ? forced.size : stated.size,
                       forced.opening != NULL ? forced.opening : stated.opening, rules, error);
}
