#include "base/pages.h"

#include <sys/mman.h>

enum { WORTH_HUGE_PAGES = 4 << 20 };

static void *map(size_t size, int flags) {
    void *pages =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | flags, -1, 0);
    return pages != MAP_FAILED ? pages
                               : NULL; /* NOLINT(performance-no-int-to-ptr): POSIX's constant */
}

void pages_fit(void *part, size_t size) {
#ifdef MADV_HUGEPAGE
    (void)madvise(part, size, size >= WORTH_HUGE_PAGES ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
#else
    (void)part;
    (void)size;
#endif
}

void *pages_new(size_t size) {
    void *pages = map(size, 0);
    if (pages != NULL && size >= WORTH_HUGE_PAGES) pages_fit(pages, size);
    return pages;
}

void *pages_new_sparse(size_t size) {
    return map(size, MAP_NORESERVE);
}

void pages_free(void *pages, size_t size) {
    if (pages != NULL) (void)munmap(pages, size);
}
