/* pages.h: zeroed, page-aligned memory that costs nothing until it is touched. */
#ifndef PENTAD_BASE_PAGES_H
#define PENTAD_BASE_PAGES_H

#include <stddef.h>

/* NULL if there is no room. The first uses huge pages where it can; the second is for memory of
 * which little may ever be touched. */
void *pages_new(size_t size);
void *pages_new_sparse(size_t size);

/* `size` is what was asked for; `pages` may be NULL. */
void pages_free(void *pages, size_t size);

#endif
