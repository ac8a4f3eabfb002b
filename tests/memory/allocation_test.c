/* Fails each of the library's allocations in turn. */
#include <errno.h>
#include <iconv.h>
#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "memory/failure.h"

enum { LOG_SIZE = 1 << 16 };

/* The allocations of a run count from 1, and those from `first` to `last` fail. */
static atomic_long allocations, first, last, mapped_bytes;

static bool fails(void) {
    const long number = ++allocations;
    if (number < first || number > last) return false;
    errno = ENOMEM;
    return true;
}

/* NOLINTBEGIN: the linker fixes these names, and POSIX the constants. */
#define WRAP(type, name, parameters, arguments, failure)    \
    type __real_##name parameters;                          \
    type __wrap_##name parameters {                         \
        return fails() ? failure : __real_##name arguments; \
    }

/* clang-format off */
WRAP(void *, malloc, (size_t size), (size), NULL)
WRAP(void *, calloc, (size_t count, size_t size), (count, size), NULL)
WRAP(void *, realloc, (void *old, size_t size), (old, size), NULL)
WRAP(FILE *, fopen, (const char *path, const char *mode), (path, mode), NULL)
WRAP(iconv_t, iconv_open, (const char *to, const char *from), (to, from), (iconv_t)-1)
WRAP(int, pthread_create, (pthread_t *id, const pthread_attr_t *how, void *run(void *), void *with),
     (id, how, run, with), EAGAIN)

void *__real_mmap(void *place, size_t size, int access, int flags, int fd, off_t offset);
int __real_munmap(void *pages, size_t size);
/* clang-format on */

void *__wrap_mmap(void *place, size_t size, int access, int flags, int fd, off_t offset) {
    void *pages = fails() ? MAP_FAILED : __real_mmap(place, size, access, flags, fd, offset);
    if (pages != MAP_FAILED) mapped_bytes += (long)size;
    return pages;
}

int __wrap_munmap(void *pages, size_t size) {
    mapped_bytes -= (long)size;
    return __real_munmap(pages, size);
}
/* NOLINTEND */

bool should_retry(const Error *error) {
    if (error->cause != STATUS_MEMORY || allocations < first || last == 0) return false;
    last = 0;
    return true;
}

static int lowest_free_descriptor(void) {
    const int fd = dup(STDERR_FILENO);
    ck_assert_int_eq(close(fd), 0);
    return fd;
}

typedef struct {
    Status status;
    Error error;
    long allocations;
    char log[LOG_SIZE];
} Run;

static void run_failing(Scenario *scenario, const void *argument, long from, long to, Run *run) {
    memset(run, 0, sizeof *run);
    FILE *log = fmemopen(run->log, sizeof run->log - 1, "w");
    const int descriptor = lowest_free_descriptor();
    allocations = 0;
    mapped_bytes = 0;
    first = from;
    last = to;
    run->status = scenario(argument, log, &run->error);
    run->allocations = allocations;
    last = 0;
    ck_assert_int_eq(fclose(log), 0);
    ck_assert_msg(mapped_bytes == 0 && lowest_free_descriptor() == descriptor,
                  "pages or a file were left after allocation %ld failed", from);
}

static void compare(const Run *run, const Run *whole, const char *failing, long number) {
    size_t same = 0;
    while (run->log[same] != '\0' && run->log[same] == whole->log[same])
        same++;
    const bool is_refused = run->status == STATUS_MEMORY && run->error.cause == STATUS_MEMORY &&
                            run->error.message[0] != '\0';
    ck_assert_msg(run->log[same] == '\0' &&
                      (is_refused || (run->status == STATUS_OK && whole->log[same] == '\0')),
                  "failing %s %ld: status %d (%s), and '%.200s' in place of '%.200s'", failing,
                  number, run->status, run->error.message, run->log + same, whole->log + same);
}

const char *fail_each_allocation(Scenario *scenario, const void *argument) {
    static Run whole;
    static Run run;
    run_failing(scenario, argument, 0, 0, &whole);
    ck_assert_msg(whole.status == STATUS_OK, "%s", whole.error.message);
    ck_assert_int_gt(whole.allocations, 0);
    for (long number = 1; number <= whole.allocations; number++) {
        run_failing(scenario, argument, number, number, &run);
        compare(&run, &whole, "only allocation", number);
        if (run.allocations == number) continue;
        run_failing(scenario, argument, number, LONG_MAX, &run);
        compare(&run, &whole, "from allocation", number);
    }
    return whole.log;
}

Suite *test_suite(void) {
    Suite *suite = suite_create("allocation");
    add_public_cases(suite);
    add_internal_cases(suite);
    return suite;
}
