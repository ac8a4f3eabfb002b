#include "base/cpu.h"

#include <pthread.h>

int64_t cpu_count(void) {
    return pthread_num_processors_np();
}
