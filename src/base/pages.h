/* pages.h: zeroed, page-aligned memory that costs nothing until it is touched. */
#ifndef PENTAD_BASE_PAGES_H
#define PENTAD_BASE_PAGES_H

#include <stddef.h>

#ifdef __wasm__
enum { PAGES_COST_AT_ONCE = 1 };
#else
enum { PAGES_COST_AT_ONCE = 0 };
#endif

/* NULL if there is no room. The first uses huge pages where it can; the second is for memory of
 * which little may ever be touched. */
void *pages_new(size_t size);
void *pages_new_sparse(size_t size);

/* Chooses the size of page for a part of such memory as if it were the whole. A huge page takes as
 * long to fault in as hundreds of small ones. */
void pages_fit(void *part, size_t size);

/* `size` is what was asked for; `pages` may be NULL. */
void pages_free(void *pages, size_t size);

#endif
