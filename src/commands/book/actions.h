/* actions.h: the two actions of `pentad book` that write one. Each reports its faults. */
#ifndef PENTAD_COMMANDS_BOOK_ACTIONS_H
#define PENTAD_COMMANDS_BOOK_ACTIONS_H

#include "cli/arguments.h"

typedef struct {
    const Arguments *arguments;
    const char *path; /* of the book */
    char *const *files;
    int32_t file_count;
    PentadBookFilter filter;
    int32_t plies, positions;
} BookOrder;

ExitStatus book_build(const BookOrder *order);
ExitStatus book_grow(const BookOrder *order);

#endif
