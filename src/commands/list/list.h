/* list.h: what `pentad rules` and `pentad settings` list. Both return false on failure. */
#ifndef PENTAD_COMMANDS_LIST_LIST_H
#define PENTAD_COMMANDS_LIST_LIST_H

#include <stdbool.h>

bool list_print_rules(bool as_json);
bool list_print_settings(bool as_json);

#endif
