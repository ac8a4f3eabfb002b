#include "base/pages.h"

#include <windows.h>

/* Large pages need a privilege that players do not have. */
void pages_fit(void *part, size_t size) {
    (void)part, (void)size;
}

void *pages_new(size_t size) {
    return VirtualAlloc(NULL, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void *pages_new_sparse(size_t size) {
    return pages_new(size);
}

void pages_free(void *pages, size_t size) {
    (void)size;
    if (pages != NULL) (void)VirtualFree(pages, 0, MEM_RELEASE);
}
