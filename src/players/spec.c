#include "players/spec.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/text.h"

/* ---- The command ---- */

/* Splits at spaces outside quotes. Nothing else is special: no shell ever sees the words. */
static Status split_command(PlayerSpec *spec, const char *command, Error *error) {
    char *out = spec->command;
    for (size_t count = 0; *(command = text_skip_spaces(command)) != '\0'; *out++ = '\0') {
        if (count == SPEC_MAX_WORDS)
            return error_set(error, STATUS_LIMIT, "cmd has over %d words", SPEC_MAX_WORDS);
        spec->argv[count++] = out;
        while (*command != '\0' && !text_is_space(*command)) {
            const char *closing =
                spec_text_is_quote(*command) ? strchr(command + 1, *command) : command;
            if (closing == NULL) return error_set(error, STATUS_VALUE, "cmd has an open quote");
            if (closing == command)
                *out++ = *command;
            else
                out = mempcpy(out, command + 1, (size_t)(closing - command - 1));
            command = closing + 1;
        }
    }
    return spec->argv[0] != NULL ? STATUS_OK : error_set(error, STATUS_VALUE, "cmd has no value");
}

static const char *program_name(const PlayerSpec *spec) {
    const char *slash = strrchr(spec->argv[0], '/');
    return slash != NULL ? slash + 1 : spec->argv[0];
}

static Status take_command(PlayerSpec *spec, Error *error) {
    const char *command = setting_list_take(&spec->list, "cmd", false);
    const char *protocol = setting_list_take(&spec->list, "protocol", false);
    if (command == NULL)
        return protocol == NULL ? STATUS_OK : error_set(error, STATUS_VALUE, "protocol needs cmd");
    if (strchr(command, '/') != NULL && access(command, X_OK) == 0) /* even with spaces in it */
        spec->argv[0] = memcpy(spec->command, command, strlen(command) + 1);
    else if (split_command(spec, command, error) != STATUS_OK)
        return error->cause;

    if (protocol == NULL)
        protocol = strncmp(program_name(spec), "pbrain-", 7) == 0 ? "gomocup" : "keyvalue";
    if (text_same_name(protocol, "gomocup"))
        spec->protocol = PROTOCOL_GOMOCUP;
    else if (text_same_name(protocol, "keyvalue") || text_same_name(protocol, "key:value"))
        spec->protocol = PROTOCOL_KEYVALUE;
    else
        return error_set(error, STATUS_NAME, "unknown protocol '%.40s' (known: keyvalue, gomocup)",
                         protocol);
    return STATUS_OK;
}

/* ---- The settings ---- */

static Status check_items(PlayerSpec *spec, Error *error) {
    for (size_t i = 0; i < spec->list.count; i++) {
        const Setting *item = &spec->list.items[i];
        if (item->is_foreign && spec->protocol == PROTOCOL_BUILT_IN)
            return error_set(error, STATUS_NAME, "%s%.40s needs cmd", FOREIGN_PREFIX, item->key);
    }
    PentadEngine *engine = engine_new(&spec->list, error);
    if (engine == NULL) return error->cause;
    spec->limits = engine_limits(engine);
    pentad_engine_free(engine);
    return STATUS_OK;
}

/* `ms` is left alone if the setting is absent or `none`. */
static Status read_ms(const PlayerSpec *spec, const char *key, int64_t min, int64_t *ms,
                      Error *error) {
    const char *value = setting_list_find(&spec->list, key);
    if (value == NULL || text_same_name(value, "none")) return STATUS_OK;
    if (text_to_integer(value, ms) && *ms >= min && *ms <= INT32_MAX) return STATUS_OK;
    return error_set(error, STATUS_VALUE, "in a match, %s must be from %d to %d ms, not '%.40s'",
                     key, (int)min, INT32_MAX, value);
}

static Status take_limits(PlayerSpec *spec, Error *error) {
    if (read_ms(spec, "time", 1, &spec->time_ms, error) != STATUS_OK ||
        read_ms(spec, "clock", 1, &spec->clock_ms, error) != STATUS_OK ||
        read_ms(spec, "increment", 0, &spec->increment_ms, error) != STATUS_OK ||
        read_ms(spec, "timeout", 1, &spec->timeout_ms, error) != STATUS_OK)
        return error->cause;
    (void)setting_list_take(&spec->list, "timeout", false);
    if (spec->increment_ms > 0 && setting_list_find(&spec->list, "clock") == NULL)
        return error_set(error, STATUS_VALUE, "increment needs clock");
    return STATUS_OK;
}

/* A player without a name goes by its list, and a program by its file name and settings. */
static void choose_name(PlayerSpec *spec, const char *name, const char *list) {
    char items[SPEC_NAME_SIZE];
    spec_text_write(&spec->list, false, items, sizeof items);
    enum { ROOM = SPEC_NAME_SIZE - sizeof " #64" };
    if (name == NULL && spec->protocol != PROTOCOL_BUILT_IN)
        snprintf(spec->name, sizeof spec->name, "%.32s%s%.40s", program_name(spec),
                 *items != '\0' ? "," : "", items);
    else
        snprintf(spec->name, sizeof spec->name, "%.*s", ROOM, name ? name : list);
    text_make_printable(spec->name);
}

static Status read_settings(PlayerSpec *spec, const SettingList *defaults, const char *text,
                            Error *error) {
    spec->list.items = spec->items;
    for (size_t i = 0; i < defaults->count; i++) {
        if (strpbrk(defaults->items[i].value, "\r\n") != NULL)
            return error_set(error, STATUS_VALUE, "it holds a line break");
        if (spec_text_put(&spec->list, defaults->items[i], error) != STATUS_OK) return error->cause;
    }
    if (text == NULL) return STATUS_OK;
    if (text[strspn(text, " ,")] == '\0') return error_set(error, STATUS_VALUE, "it is empty");
    if (snprintf(spec->text, SPEC_LIST_SIZE, "%s", text) >= SPEC_LIST_SIZE)
        return error_set(error, STATUS_LIMIT, "it is over %d bytes long", SPEC_LIST_SIZE);
    if (strpbrk(text, "\r\n") != NULL)
        return error_set(error, STATUS_VALUE, "it holds a line break");
    return spec_text_read(&spec->list, spec->text, error);
}

Status spec_parse(PlayerSpec *spec, const SettingList *defaults, const char *text, Error *error) {
    memset(spec, 0, sizeof *spec);
    if (read_settings(spec, defaults, text, error) != STATUS_OK) return error->cause;
    const char *name = setting_list_take(&spec->list, "name", false);
    spec->has_name = name != NULL;
    spec_text_write(&spec->list, false, spec->settings, sizeof spec->settings);
    spec_text_write(&spec->list, true, spec->quoted_settings, sizeof spec->quoted_settings);
    if (take_command(spec, error) != STATUS_OK || take_limits(spec, error) != STATUS_OK ||
        check_items(spec, error) != STATUS_OK)
        return error->cause;
    choose_name(spec, name, text != NULL ? text : spec->settings);
    return STATUS_OK;
}

static bool is_taken(const PlayerSpec *specs, int32_t count, const char *name) {
    for (int32_t i = 0; i < count; i++)
        if (strcmp(specs[i].name, name) == 0) return true;
    return false;
}

void specs_tell_apart(PlayerSpec *specs, int32_t count) {
    for (int32_t i = 1; i < count; i++) {
        char *name = specs[i].name;
        const size_t length = strlen(name);
        for (int32_t number = 2; is_taken(specs, i, name); number++)
            snprintf(name + length, SPEC_NAME_SIZE - length, " #%d", number);
    }
}
