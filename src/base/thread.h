/* thread.h: threads and locks. A browser has its own; every other system has POSIX threads. */
#ifndef PENTAD_BASE_THREAD_H
#define PENTAD_BASE_THREAD_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __wasm__
typedef int32_t Thread;
typedef _Atomic int32_t Mutex;
typedef _Atomic int32_t Condition;
#else
#include <pthread.h>
typedef pthread_t Thread;
typedef pthread_mutex_t Mutex;
typedef pthread_cond_t Condition;
#endif

/* What Linux gives. Other systems give as little as 128 KiB, which is too little for a search. */
enum { THREAD_STACK_BYTES = 8 << 20 };

/* False if no thread can be had. */
bool thread_start(Thread *thread, void *(*run)(void *argument), void *argument);
void thread_join(Thread thread);

void mutex_open(Mutex *mutex);
void mutex_close(Mutex *mutex);
void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);

void condition_open(Condition *condition);
void condition_close(Condition *condition);

/* It may also return without cause. */
void condition_wait(Condition *condition, Mutex *mutex);
void condition_wake_all(Condition *condition);

#endif
