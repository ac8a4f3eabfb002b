#include "base/cpu.h"

#include <sched.h>
#include <unistd.h>

#include "base/numbers.h"

int64_t cpu_count(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return max64(sysconf(_SC_NPROCESSORS_ONLN), 1);
}
