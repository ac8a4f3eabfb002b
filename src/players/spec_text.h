/* spec_text.h: the spelling of a list of settings, such as "random,name='a, b',option.Book=off". */
#ifndef PENTAD_PLAYERS_SPEC_TEXT_H
#define PENTAD_PLAYERS_SPEC_TEXT_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

#define FOREIGN_PREFIX "option."

enum { ITEM_LIST_MAX = 200 };

typedef struct {
    const char *key, *value;
    bool is_foreign; /* written option.KEY: a program's own, passed on unchecked */
} SpecItem;

/* No two items have the same key. */
typedef struct {
    SpecItem items[ITEM_LIST_MAX];
    size_t count;
} SettingList;

static inline bool item_is_quote(char c) {
    return c == '"' || c == '\'';
}

/* Adds the items of `rest`, which is cut into their keys and values and so must outlast the list.
 * A bare word is the value of `player`. Of a repeated key, the last counts. */
Status item_list_read(SettingList *list, char *rest, Error *error);

/* NULL if there is none. */
const SpecItem *item_list_find(const SettingList *list, const char *key, bool is_foreign);

/* Takes the item out of the list, and returns its value or NULL. */
const char *item_list_take(SettingList *list, const char *key, bool is_foreign);

/* Writes the list in one way, however it was written, and safe to print. */
void item_list_spell(const SettingList *list, char *text, size_t capacity);

#endif
