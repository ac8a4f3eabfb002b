/* private.h: what the files behind pentad.h share. */
#ifndef PENTAD_API_PRIVATE_H
#define PENTAD_API_PRIVATE_H

#include "rules/game.h"

/* A caller may pass NULL for its error. The stand-in lasts until the end of the enclosing block. */
#define ERROR_OR_SPARE(error) ((error) != NULL ? (error) : &(Error){0})

#endif
