#include "players/spec.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/text.h"
#include "formats/text/clean.h"

/* ---- The command ---- */

/* Splits at spaces outside quotes. Nothing else is special: no shell ever sees the words. */
static Status split_command(PlayerSpec *spec, const char *command, Error *error) {
    char *out = spec->command;
    for (size_t count = 0; *(command = text_skip_spaces(command)) != '\0'; *out++ = '\0') {
        if (count == SPEC_MAX_WORDS)
            return error_set(error, STATUS_LIMIT, "cmd has over %d words", SPEC_MAX_WORDS);
        spec->argv[count++] = out;
        while (*command != '\0' && !text_is_space(*command)) {
            const char *closing = item_is_quote(*command) ? strchr(command + 1, *command) : command;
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
    const char *command = item_list_take(&spec->list, "cmd", false);
    const char *protocol = item_list_take(&spec->list, "protocol", false);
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

PentadEngine *spec_new_engine(const PlayerSpec *spec, Error *error) {
    PentadEngine *engine = pentad_engine_new(error);
    for (size_t i = 0; engine != NULL && i < spec->list.count; i++) {
        const SpecItem *item = &spec->list.items[i];
        if (item->is_foreign || pentad_engine_set(engine, item->key, item->value, error) == 0)
            continue;
        pentad_engine_free(engine);
        engine = NULL;
    }
    return engine;
}

static Status check_items(const PlayerSpec *spec, Error *error) {
    for (size_t i = 0; i < spec->list.count; i++) {
        const SpecItem *item = &spec->list.items[i];
        if (item->is_foreign && spec->protocol == PROTOCOL_BUILT_IN)
            return error_set(error, STATUS_NAME, "%s%.40s needs cmd", FOREIGN_PREFIX, item->key);
    }
    PentadEngine *engine = spec_new_engine(spec, error);
    if (engine == NULL) return error->cause;
    pentad_engine_free(engine);
    return STATUS_OK;
}

/* 0 if the setting is absent or a word, such as `none`. */
static int64_t number_of(const PlayerSpec *spec, const char *key) {
    const SpecItem *item = item_list_find(&spec->list, key, false);
    int64_t number = 0;
    return item != NULL && text_to_integer(item->value, &number) ? number : 0;
}

/* `ms` is left alone if the setting is absent or `none`. */
static Status read_ms(const PlayerSpec *spec, const char *key, int64_t min, int64_t *ms,
                      Error *error) {
    const SpecItem *item = item_list_find(&spec->list, key, false);
    if (item == NULL || text_same_name(item->value, "none")) return STATUS_OK;
    if (text_to_integer(item->value, ms) && *ms >= min && *ms <= INT32_MAX) return STATUS_OK;
    return error_set(error, STATUS_VALUE, "in a match, %s must be from %d to %d ms, not '%.40s'",
                     key, (int)min, INT32_MAX, item->value);
}

static Status take_limits(PlayerSpec *spec, Error *error) {
    if (read_ms(spec, "time", 1, &spec->time_ms, error) != STATUS_OK ||
        read_ms(spec, "clock", 1, &spec->clock_ms, error) != STATUS_OK ||
        read_ms(spec, "increment", 0, &spec->increment_ms, error) != STATUS_OK ||
        read_ms(spec, "timeout", 1, &spec->timeout_ms, error) != STATUS_OK)
        return error->cause;
    (void)item_list_take(&spec->list, "timeout", false);
    spec->threads = number_of(spec, "threads");
    spec->seed = number_of(spec, "seed");
    spec->limits_search = number_of(spec, "depth") || number_of(spec, "nodes");
    if (spec->increment_ms > 0 && item_list_find(&spec->list, "clock", false) == NULL)
        return error_set(error, STATUS_VALUE, "increment needs clock");
    return STATUS_OK;
}

/* A player without a name goes by its list, and a program by its file name and settings. */
static void choose_name(PlayerSpec *spec, const char *name, const char *list) {
    char items[SPEC_NAME_SIZE];
    item_list_spell(&spec->list, items, sizeof items);
    enum { ROOM = SPEC_NAME_SIZE - sizeof " #64" };
    if (name == NULL && spec->protocol != PROTOCOL_BUILT_IN)
        snprintf(spec->name, sizeof spec->name, "%.32s%s%.40s", program_name(spec),
                 *items != '\0' ? "," : "", items);
    else
        snprintf(spec->name, sizeof spec->name, "%.*s", ROOM, name ? name : list);
    text_make_printable(spec->name);
}

Status spec_parse(PlayerSpec *spec, const char *defaults, const char *list, Error *error) {
    memset(spec, 0, sizeof *spec);
    if (list[strspn(list, " ,")] == '\0') return error_set(error, STATUS_VALUE, "it is empty");
    if (snprintf(spec->text, SPEC_LIST_SIZE, "%s,%s", defaults, list) >= SPEC_LIST_SIZE)
        return error_set(error, STATUS_LIMIT, "it is over %d bytes long", SPEC_LIST_SIZE);
    if (strpbrk(spec->text, "\r\n") != NULL)
        return error_set(error, STATUS_VALUE, "it holds a line break");
    if (item_list_read(&spec->list, spec->text, error) != STATUS_OK) return error->cause;
    const char *name = item_list_take(&spec->list, "name", false);
    item_list_spell(&spec->list, spec->settings, sizeof spec->settings);
    if (take_command(spec, error) != STATUS_OK || take_limits(spec, error) != STATUS_OK ||
        check_items(spec, error) != STATUS_OK)
        return error->cause;
    choose_name(spec, name, list);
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
