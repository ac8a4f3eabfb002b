/* origin.c: the check of the Host and Origin headers. */
#include "commands/serve/serve.h"

#include <stdbool.h>
#include <string.h>
#include <strings.h>

#include "base/numbers.h"

/* Any port will do, since a tunnel may bring the server to another. */
static bool is_loopback(const char *host) {
    static const char *const names[] = {"127.0.0.1", "localhost", "[::1]"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strncasecmp(host, names[i], strlen(names[i])) != 0) continue;
        const char *port = host + strlen(names[i]);
        return *port == '\0' || (*port == ':' && port[1 + strspn(port + 1, "0123456789")] == '\0');
    }
    return false;
}

static bool is_origin_of(const char *origin, const char *host) {
    static const char scheme[] = "http://";
    return strncmp(origin, scheme, sizeof scheme - 1) == 0 &&
           strcasecmp(origin + sizeof scheme - 1, host) == 0;
}

Status origin_check(const char *host, const char *origin, Error *error) {
    if (host == NULL || !is_loopback(host))
        return error_set(error, STATUS_VALUE, "the Host must be 127.0.0.1 or localhost");
    if (origin != NULL && !is_origin_of(origin, host))
        return error_set(error, STATUS_VALUE, "a page from another Origin may not use this server");
    return STATUS_OK;
}
