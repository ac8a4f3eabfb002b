/* psq.h: what Piskvork's reader and writer must agree on. */
#ifndef PENTAD_FORMATS_OTHER_PSQ_H
#define PENTAD_FORMATS_OTHER_PSQ_H

#include <stdbool.h>

#define PSQ_MAGIC "Piskvorky"

bool psq_is_header(const char *text);

/* Whether a line with this text would be read as a player's name, and not as a move or header. */
bool psq_can_hold_name(const char *name);

#endif
