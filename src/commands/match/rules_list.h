/* rules_list.h: the rules and board sizes that the pairs of a match go through in turn. */
#ifndef PENTAD_COMMANDS_MATCH_RULES_LIST_H
#define PENTAD_COMMANDS_MATCH_RULES_LIST_H

#include "rules/rules.h"

enum { RULES_LIST_MAX = 256 };

typedef struct {
    int32_t count;
    Rules rules[RULES_LIST_MAX];
} RulesList;

/* Every combination of three comma-separated lists, where NULL means the usual. `names` may be
 * "all". */
Status rules_list_parse(const char *names, const char *sizes, const char *openings,
                        RulesList *rules_list, Error *error);

#endif
