/* assets.h: the files of the page, which are compiled in. */
#ifndef PENTAD_COMMANDS_SERVE_ASSETS_H
#define PENTAD_COMMANDS_SERVE_ASSETS_H

#include <stddef.h>

typedef struct {
    const char *name;
    size_t size;
    const unsigned char *bytes;
} Asset;

/* The asset that a request's path names exactly, or NULL. */
const Asset *asset_find(const char *path);

const char *asset_media_type(const Asset *asset);

#endif
