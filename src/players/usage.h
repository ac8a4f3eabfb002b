/* usage.h: the CPU time in the system's account of a process. */
#ifndef PENTAD_PLAYERS_USAGE_H
#define PENTAD_PLAYERS_USAGE_H

#include <stdint.h>
#include <sys/resource.h>

static inline int64_t usage_cpu_ns(const struct rusage *usage) {
    const int64_t seconds = (int64_t)usage->ru_utime.tv_sec + usage->ru_stime.tv_sec;
    return (seconds * 1000000 + usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) * 1000;
}

#endif
