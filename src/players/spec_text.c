#include "players/spec_text.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

/* The comma or NUL that ends the item. Quotes hide commas, but only where they begin a word. */
static char *item_end(char *text) {
    for (char before = ' '; *text != '\0' && *text != ','; before = *text++) {
        char *closing =
            spec_text_is_quote(*text) && strchr(" =:", before) ? strchr(text + 1, *text) : NULL;
        if (closing != NULL) text = closing;
    }
    return text;
}

static char *unquote(char *text) {
    char *closing = spec_text_is_quote(*text) ? strchr(text + 1, *text) : NULL;
    if (closing == NULL || closing[1] != '\0') return text;
    *closing = '\0';
    return text + 1;
}

Status spec_text_put(SettingList *list, Setting item, Error *error) {
    (void)setting_list_take(list, item.key, item.is_foreign);
    if (list->count == SPEC_MAX_SETTINGS)
        return error_set(error, STATUS_LIMIT, "more than %d settings", SPEC_MAX_SETTINGS);
    list->items[list->count++] = item;
    return STATUS_OK;
}

static Status add_item(SettingList *list, char *text, Error *error) {
    Setting item = {.key = "player", .value = text};
    char *separator = strpbrk(text, "=:");
    if (separator != NULL) {
        *separator = '\0';
        item.is_foreign = strncasecmp(text, FOREIGN_PREFIX, strlen(FOREIGN_PREFIX)) == 0;
        for (char *c = text; !item.is_foreign && *c != '\0'; c++)
            *c = text_lower(*c);
        item.key = text_trim(text) + (item.is_foreign ? strlen(FOREIGN_PREFIX) : 0);
        item.value = unquote(text_trim(separator + 1));
    }
    if (separator == NULL && strchr(text, '/') != NULL)
        return error_set(error, STATUS_VALUE, "a program is given as cmd=%.60s", text);
    if (*item.key == '\0') return error_set(error, STATUS_VALUE, "a setting has no key");
    if (*item.value == '\0') return error_set(error, STATUS_VALUE, "%.40s has no value", item.key);
    return spec_text_put(list, item, error);
}

Status spec_text_read(SettingList *list, char *rest, Error *error) {
    while (*rest != '\0') {
        char *end = item_end(rest);
        char *next = end + (*end == ',');
        *end = '\0';
        char *text = text_trim(rest);
        if (*text != '\0' && add_item(list, text, error) != STATUS_OK) return error->cause;
        rest = next;
    }
    return STATUS_OK;
}

static const char *quote_for(const char *value) {
    if (strchr(value, ',') == NULL) return "";
    return strchr(value, '"') == NULL ? "\"" : "'";
}

void spec_text_write(const SettingList *list, bool quotes, char *text, size_t capacity) {
    size_t used = 0;
    *text = '\0';
    for (size_t i = 0; i < list->count && used < capacity; i++) {
        const Setting *item = &list->items[i];
        const char *quote = quotes ? quote_for(item->value) : "";
        used += (size_t)snprintf(text + used, capacity - used, "%s%s%s=%s%s%s", i > 0 ? "," : "",
                                 item->is_foreign ? FOREIGN_PREFIX : "", item->key, quote,
                                 item->value, quote);
    }
    text_make_printable(text);
}
