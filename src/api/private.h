/* private.h: what the files behind pentad.h share. */
#ifndef PENTAD_API_PRIVATE_H
#define PENTAD_API_PRIVATE_H

#include <stdlib.h>

#include "rules/game.h"

/* A caller may pass NULL for its error. The stand-in lasts until the end of the enclosing block. */
#define ERROR_OR_SPARE(error) ((error) != NULL ? (error) : &(Error){0})

/* Zeroed, or NULL with the error set. */
static inline void *api_allocate(size_t size, Error *error) {
    void *block = calloc(1, size);
    if (block == NULL) (void)error_no_memory(error);
    return block;
}

#endif
