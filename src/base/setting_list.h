/* setting_list.h: settings as keys and values in text, in the order given. */
#ifndef PENTAD_BASE_SETTING_LIST_H
#define PENTAD_BASE_SETTING_LIST_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *key, *value;
    bool is_foreign; /* another program's own, which no engine of ours is given */
} Setting;

/* The items and their texts are the caller's. Of a repeated key, the last counts. */
typedef struct {
    Setting *items;
    size_t count;
} SettingList;

/* The value of a key that is not foreign, in any spelling; or NULL. */
const char *setting_list_find(const SettingList *list, const char *key);

/* Takes every item with the key out of the list, and returns its value or NULL. */
const char *setting_list_take(SettingList *list, const char *key, bool is_foreign);

#endif
