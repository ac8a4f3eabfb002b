#include "players/spec_text.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "formats/text/clean.h"

const SpecItem *item_list_find(const SettingList *list, const char *key, bool is_foreign) {
    for (size_t i = 0; i < list->count; i++) {
        const SpecItem *item = &list->items[i];
        if (item->is_foreign == is_foreign && text_same_name(item->key, key)) return item;
    }
    return NULL;
}

const char *item_list_take(SettingList *list, const char *key, bool is_foreign) {
    const SpecItem *item = item_list_find(list, key, is_foreign);
    if (item == NULL) return NULL;
    const char *value = item->value;
    list->count--;
    for (size_t i = (size_t)(item - list->items); i < list->count; i++)
        list->items[i] = list->items[i + 1];
    return value;
}

/* The comma or NUL that ends the item. Quotes hide commas, but only where they begin a word. */
static char *item_end(char *text) {
    for (char before = ' '; *text != '\0' && *text != ','; before = *text++) {
        char *closing =
            item_is_quote(*text) && strchr(" =:", before) ? strchr(text + 1, *text) : NULL;
        if (closing != NULL) text = closing;
    }
    return text;
}

static char *unquote(char *text) {
    char *closing = item_is_quote(*text) ? strchr(text + 1, *text) : NULL;
    if (closing == NULL || closing[1] != '\0') return text;
    *closing = '\0';
    return text + 1;
}

static Status add_item(SettingList *list, char *text, Error *error) {
    SpecItem item = {.key = "player", .value = text};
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
    (void)item_list_take(list, item.key, item.is_foreign);
    if (list->count == ITEM_LIST_MAX)
        return error_set(error, STATUS_LIMIT, "more than %d settings", ITEM_LIST_MAX);
    list->items[list->count++] = item;
    return STATUS_OK;
}

Status item_list_read(SettingList *list, char *rest, Error *error) {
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

void item_list_spell(const SettingList *list, char *text, size_t capacity) {
    size_t used = 0;
    *text = '\0';
    for (size_t i = 0; i < list->count && used < capacity; i++) {
        const SpecItem *item = &list->items[i];
        used += (size_t)snprintf(text + used, capacity - used, "%s%s%s=%s", i > 0 ? "," : "",
                                 item->is_foreign ? FOREIGN_PREFIX : "", item->key, item->value);
    }
    text_make_printable(text);
}
