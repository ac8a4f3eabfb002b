#include "commands/serve/assets.h"

#include <string.h>

#include "base/numbers.h"

static const Asset assets[] = {
#include "pages/board.inc"
};

const Asset *asset_find(const char *path) {
    if (path[0] != '/') return NULL;
    const char *name = path[1] != '\0' ? path + 1 : "index.html";
    for (size_t i = 0; i < COUNT_OF(assets); i++)
        if (strcmp(assets[i].name, name) == 0) return &assets[i];
    return NULL;
}

const char *asset_media_type(const Asset *asset) {
    const char *ending = strrchr(asset->name, '.');
    if (strcmp(ending, ".js") == 0) return "text/javascript; charset=utf-8";
    if (strcmp(ending, ".css") == 0) return "text/css; charset=utf-8";
    return strcmp(ending, ".svg") == 0 ? "image/svg+xml" : "text/html; charset=utf-8";
}
