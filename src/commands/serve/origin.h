/* origin.h: keeps other sites out, though the user's browser can reach the server for them. */
#ifndef PENTAD_COMMANDS_SERVE_ORIGIN_H
#define PENTAD_COMMANDS_SERVE_ORIGIN_H

#include "base/error.h"

/* Takes the values of the two headers, or NULL for one that is absent. The host must be a loopback
 * name, which defeats a domain that resolves to this machine. An origin must be that host's own. */
Status origin_check(const char *host, const char *origin, Error *error);

#endif
