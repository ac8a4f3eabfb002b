#include "base/thread.h"

#include <stddef.h>

bool thread_start(Thread *thread, void *(*run)(void *argument), void *argument) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) return false;
    const bool has_started = pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES) == 0 &&
                             pthread_create(thread, &attributes, run, argument) == 0;
    (void)pthread_attr_destroy(&attributes);
    return has_started;
}

void thread_join(Thread thread) {
    (void)pthread_join(thread, NULL);
}

void mutex_open(Mutex *mutex) {
    (void)pthread_mutex_init(mutex, NULL);
}

void mutex_close(Mutex *mutex) {
    (void)pthread_mutex_destroy(mutex);
}

void mutex_lock(Mutex *mutex) {
    (void)pthread_mutex_lock(mutex);
}

void mutex_unlock(Mutex *mutex) {
    (void)pthread_mutex_unlock(mutex);
}

void condition_open(Condition *condition) {
    (void)pthread_cond_init(condition, NULL);
}

void condition_close(Condition *condition) {
    (void)pthread_cond_destroy(condition);
}

void condition_wait(Condition *condition, Mutex *mutex) {
    (void)pthread_cond_wait(condition, mutex);
}

void condition_wake_all(Condition *condition) {
    (void)pthread_cond_broadcast(condition);
}
