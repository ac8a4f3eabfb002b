/* catalogue.h: what `pentad rules` and `pentad settings` list. Both return false on failure. */
#ifndef PENTAD_FRONT_CATALOGUE_H
#define PENTAD_FRONT_CATALOGUE_H

#include <stdbool.h>

bool catalogue_print_rules(bool as_json);
bool catalogue_print_settings(bool as_json);

#endif
