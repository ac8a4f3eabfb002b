#include "players/spec.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/text.h"
#include "formats/text/clean.h"

/* ---- The command ---- */

/* Splits at spaces outside quotes. Nothing else is special: no shell ever sees the words. */
static Status split_command(Contestant *contestant, const char *command, Error *error) {
    char *out = contestant->command;
    for (size_t count = 0; *(command = text_skip_spaces(command)) != '\0'; *out++ = '\0') {
        if (count == CONTESTANT_MAX_WORDS)
            return error_set(error, STATUS_LIMIT, "cmd has over %d words", CONTESTANT_MAX_WORDS);
        contestant->argv[count++] = out;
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
    return contestant->argv[0] != NULL ? STATUS_OK
                                       : error_set(error, STATUS_VALUE, "cmd has no value");
}

static const char *program_name(const Contestant *contestant) {
    const char *slash = strrchr(contestant->argv[0], '/');
    return slash != NULL ? slash + 1 : contestant->argv[0];
}

static Status take_command(Contestant *contestant, Error *error) {
    const char *command = item_list_take(&contestant->list, "cmd", false);
    const char *protocol = item_list_take(&contestant->list, "protocol", false);
    if (command == NULL)
        return protocol == NULL ? STATUS_OK : error_set(error, STATUS_VALUE, "protocol needs cmd");
    if (strchr(command, '/') != NULL && access(command, X_OK) == 0) /* even with spaces in it */
        contestant->argv[0] = memcpy(contestant->command, command, strlen(command) + 1);
    else if (split_command(contestant, command, error) != STATUS_OK)
        return error->cause;

    if (protocol == NULL)
        protocol = strncmp(program_name(contestant), "pbrain-", 7) == 0 ? "gomocup" : "keyvalue";
    if (text_same_name(protocol, "gomocup"))
        contestant->protocol = PROTOCOL_GOMOCUP;
    else if (text_same_name(protocol, "keyvalue") || text_same_name(protocol, "key:value"))
        contestant->protocol = PROTOCOL_KEYVALUE;
    else
        return error_set(error, STATUS_NAME, "unknown protocol '%.40s' (known: keyvalue, gomocup)",
                         protocol);
    return STATUS_OK;
}

/* ---- The settings ---- */

PentadEngine *contestant_new_engine(const Contestant *contestant, Error *error) {
    PentadError failure;
    PentadEngine *engine = pentad_engine_new(&failure);
    for (size_t i = 0; engine != NULL && i < contestant->list.count; i++) {
        const Item *item = &contestant->list.items[i];
        if (item->is_foreign || pentad_engine_set(engine, item->key, item->value, &failure) == 0)
            continue;
        pentad_engine_free(engine);
        engine = NULL;
    }
    if (engine == NULL) error_format(error, (Status)failure.cause, "%s", failure.message);
    return engine;
}

static Status check_items(const Contestant *contestant, Error *error) {
    for (size_t i = 0; i < contestant->list.count; i++) {
        const Item *item = &contestant->list.items[i];
        if (item->is_foreign && contestant->protocol == PROTOCOL_BUILT_IN)
            return error_set(error, STATUS_NAME, "%s%.40s needs cmd", FOREIGN_PREFIX, item->key);
    }
    PentadEngine *engine = contestant_new_engine(contestant, error);
    if (engine == NULL) return error->cause;
    pentad_engine_free(engine);
    return STATUS_OK;
}

/* 0 if the setting is absent or a word, such as `none`. */
static int64_t number_of(const Contestant *contestant, const char *key) {
    const Item *item = item_list_find(&contestant->list, key, false);
    int64_t number = 0;
    return item != NULL && text_to_integer(item->value, &number) ? number : 0;
}

/* `ms` is left alone if the setting is absent or `none`. */
static Status read_ms(const Contestant *contestant, const char *key, int64_t min, int64_t *ms,
                      Error *error) {
    const Item *item = item_list_find(&contestant->list, key, false);
    if (item == NULL || text_same_name(item->value, "none")) return STATUS_OK;
    if (text_to_integer(item->value, ms) && *ms >= min && *ms <= INT32_MAX) return STATUS_OK;
    return error_set(error, STATUS_VALUE, "in a match, %s must be from %d to %d ms, not '%.40s'",
                     key, (int)min, INT32_MAX, item->value);
}

static Status take_limits(Contestant *contestant, Error *error) {
    if (read_ms(contestant, "time", 1, &contestant->time_ms, error) != STATUS_OK ||
        read_ms(contestant, "clock", 1, &contestant->clock_ms, error) != STATUS_OK ||
        read_ms(contestant, "increment", 0, &contestant->increment_ms, error) != STATUS_OK ||
        read_ms(contestant, "timeout", 1, &contestant->timeout_ms, error) != STATUS_OK)
        return error->cause;
    (void)item_list_take(&contestant->list, "timeout", false);
    contestant->threads = number_of(contestant, "threads");
    contestant->seed = number_of(contestant, "seed");
    contestant->limits_search = number_of(contestant, "depth") || number_of(contestant, "nodes");
    if (contestant->increment_ms > 0 && item_list_find(&contestant->list, "clock", false) == NULL)
        return error_set(error, STATUS_VALUE, "increment needs clock");
    return STATUS_OK;
}

/* A player without a name goes by its list, and a program by its file name and settings. */
static void choose_name(Contestant *contestant, const char *name, const char *list) {
    char items[CONTESTANT_NAME_SIZE];
    item_list_spell(&contestant->list, items, sizeof items);
    enum { ROOM = CONTESTANT_NAME_SIZE - sizeof " #64" };
    if (name == NULL && contestant->protocol != PROTOCOL_BUILT_IN)
        snprintf(contestant->name, sizeof contestant->name, "%.32s%s%.40s",
                 program_name(contestant), *items != '\0' ? "," : "", items);
    else
        snprintf(contestant->name, sizeof contestant->name, "%.*s", ROOM, name ? name : list);
    text_make_printable(contestant->name);
}

Status contestant_parse(Contestant *contestant, const char *defaults, const char *list,
                        Error *error) {
    memset(contestant, 0, sizeof *contestant);
    if (list[strspn(list, " ,")] == '\0') return error_set(error, STATUS_VALUE, "it is empty");
    if (snprintf(contestant->text, CONTESTANT_LIST_SIZE, "%s,%s", defaults, list) >=
        CONTESTANT_LIST_SIZE)
        return error_set(error, STATUS_LIMIT, "it is over %d bytes long", CONTESTANT_LIST_SIZE);
    if (strpbrk(contestant->text, "\r\n") != NULL)
        return error_set(error, STATUS_VALUE, "it holds a line break");
    if (item_list_read(&contestant->list, contestant->text, error) != STATUS_OK)
        return error->cause;
    const char *name = item_list_take(&contestant->list, "name", false);
    item_list_spell(&contestant->list, contestant->settings, sizeof contestant->settings);
    if (take_command(contestant, error) != STATUS_OK ||
        take_limits(contestant, error) != STATUS_OK || check_items(contestant, error) != STATUS_OK)
        return error->cause;
    choose_name(contestant, name, list);
    return STATUS_OK;
}

static bool is_taken(const Contestant *contestants, int32_t count, const char *name) {
    for (int32_t i = 0; i < count; i++)
        if (strcmp(contestants[i].name, name) == 0) return true;
    return false;
}

void contestants_tell_apart(Contestant *contestants, int32_t count) {
    for (int32_t i = 1; i < count; i++) {
        char *name = contestants[i].name;
        const size_t length = strlen(name);
        for (int32_t number = 2; is_taken(contestants, i, name); number++)
            snprintf(name + length, CONTESTANT_NAME_SIZE - length, " #%d", number);
    }
}
