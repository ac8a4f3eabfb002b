#include "commands/match/rules_list.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { LIST_MAX = 32, LIST_SIZE = 512 };

typedef struct {
    char text[LIST_SIZE];
    const char *items[LIST_MAX];
    size_t count;
} CommaList;

/* No text makes a list of one NULL. */
static Status split(const char *text, const char *option, CommaList *list, Error *error) {
    *list = (CommaList){.count = text == NULL};
    if (text == NULL) return STATUS_OK;
    const bool fits = snprintf(list->text, LIST_SIZE, "%s", text) < LIST_SIZE;
    for (char *rest = list->text; rest != NULL;) {
        const char *item = text_trim(strsep(&rest, ","));
        if (*item == '\0') continue;
        if (!fits || list->count == LIST_MAX)
            return error_set(error, STATUS_LIMIT, "%s lists over %d items", option, LIST_MAX);
        list->items[list->count++] = item;
    }
    return list->count > 0 ? STATUS_OK : error_set(error, STATUS_VALUE, "%s is empty", option);
}

static Status add(RulesList *rules_list, const char *name, const char *size_text,
                  const char *opening, Error *error) {
    int64_t size = 0;
    if (size_text != NULL && (!text_to_integer(size_text, &size) || size == 0))
        return error_set(error, STATUS_VALUE, "boardsize must be from %d to %d, not '%.40s'",
                         MIN_SIZE, MAX_SIZE, size_text);
    Rules rules;
    if (rules_parse(name, size, opening, &rules, error) != STATUS_OK) return error->cause;
    for (int32_t i = 0; i < rules_list->count; i++)
        if (rules_equal(rules_list->rules[i], rules)) return STATUS_OK;
    if (rules_list->count == RULES_LIST_MAX)
        return error_set(error, STATUS_LIMIT, "over %d combinations of rules, size and opening",
                         RULES_LIST_MAX);
    rules_list->rules[rules_list->count++] = rules;
    return STATUS_OK;
}

Status rules_list_parse(const char *names, const char *sizes, const char *openings,
                        RulesList *rules_list, Error *error) {
    CommaList name;
    CommaList size;
    CommaList opening;
    if (split(names, "--rules", &name, error) != STATUS_OK ||
        split(sizes, "--boardsize", &size, error) != STATUS_OK ||
        split(openings, "--opening", &opening, error) != STATUS_OK)
        return error->cause;
    if (names != NULL && text_same_name(names, "all"))
        for (name.count = 0; name.count < VARIANT_COUNT; name.count++)
            name.items[name.count] = variant_get((VariantId)name.count)->name;

    rules_list->count = 0;
    for (size_t i = 0; i < name.count * size.count * opening.count; i++)
        if (add(rules_list, name.items[i % name.count], size.items[i / name.count % size.count],
                opening.items[i / name.count / size.count], error) != STATUS_OK)
            return error->cause;
    return STATUS_OK;
}
