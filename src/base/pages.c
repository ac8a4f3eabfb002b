#include "base/pages.h"

#include <sys/mman.h>

static void *map(size_t size, int flags) {
    void *pages =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | flags, -1, 0);
    return pages != MAP_FAILED ? pages
                               : NULL; /* NOLINT(performance-no-int-to-ptr): POSIX's constant */
}

void *pages_new(size_t size) {
    enum { WORTH_HUGE_PAGES = 4 << 20 };
    void *pages = map(size, 0);
#ifdef MADV_HUGEPAGE
    if (pages != NULL && size >= WORTH_HUGE_PAGES) (void)madvise(pages, size, MADV_HUGEPAGE);
#endif
    return pages;
}

void *pages_new_sparse(size_t size) {
    return map(size, MAP_NORESERVE);
}

void pages_free(void *pages, size_t size) {
    if (pages != NULL) (void)munmap(pages, size);
}
