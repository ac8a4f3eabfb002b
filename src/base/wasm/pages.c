/* pages.c: WebAssembly has one heap, which never shrinks, so here all pages cost at once. */
#include "base/pages.h"

#include <stdlib.h>
#include <string.h>

void pages_fit(void *part, size_t size) {
    (void)part, (void)size;
}

void *pages_new(size_t size) {
    enum { PAGE_BYTES = 4096 };
    void *pages = NULL;
    return posix_memalign(&pages, PAGE_BYTES, size) == 0 ? memset(pages, 0, size) : NULL;
}

void *pages_new_sparse(size_t size) {
    return pages_new(size);
}

void pages_free(void *pages, size_t size) {
    (void)size;
    free(pages);
}
