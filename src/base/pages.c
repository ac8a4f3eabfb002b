#include "base/pages.h"

#include <sys/mman.h>

void *pages_new(size_t size) {
    enum { WORTH_HUGE_PAGES = 4 << 20 };
    void *pages = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) return NULL; /* NOLINT(performance-no-int-to-ptr): POSIX's constant */
#ifdef MADV_HUGEPAGE
    if (size >= WORTH_HUGE_PAGES) (void)madvise(pages, size, MADV_HUGEPAGE);
#endif
    return pages;
}

void pages_free(void *pages, size_t size) {
    if (pages != NULL) (void)munmap(pages, size);
}
