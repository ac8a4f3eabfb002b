#include "base/setting_list.h"

#include "base/text.h"

static bool has_key(const Setting *setting, const char *key, bool is_foreign) {
    return setting->is_foreign == is_foreign && text_same_name(setting->key, key);
}

const char *setting_list_find(const SettingList *list, const char *key) {
    for (size_t i = list->count; i-- > 0;)
        if (has_key(&list->items[i], key, false)) return list->items[i].value;
    return NULL;
}

const char *setting_list_take(SettingList *list, const char *key, bool is_foreign) {
    const char *value = NULL;
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (has_key(&list->items[i], key, is_foreign))
            value = list->items[i].value;
        else
            list->items[kept++] = list->items[i];
    }
    list->count = kept;
    return value;
}
