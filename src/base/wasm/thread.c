/* thread.c: threads in a browser. It cannot start a worker while another is running, so the page
 * starts its helpers beforehand, and they wait here for work.
 *
 * The C library knows nothing of them, so a thread must not allocate. */
#include "base/thread.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "base/cpu.h"

enum { MOST_HELPERS = 15, HELPER_STACK_BYTES = 2 << 20, STACK_ALIGNMENT = 16 };

typedef enum { HELPER_FREE, HELPER_BUSY, HELPER_DONE } HelperState;

typedef struct {
    _Atomic int32_t state;
    void *(*run)(void *argument);
    void *argument;
} Helper;

static Helper helpers[MOST_HELPERS];
static int32_t helper_count;

static void wait_while(_Atomic int32_t *word, int32_t value) {
    while (*word == value)
        (void)__builtin_wasm_memory_atomic_wait32((int32_t *)word, value, -1);
}

static void announce(_Atomic int32_t *word, int32_t value) {
    *word = value;
    (void)__builtin_wasm_memory_atomic_notify((int32_t *)word, UINT32_MAX);
}

/* ---- For the page ---- */

/* The top of a stack for a helper's worker; or NULL. */
__attribute__((export_name("new_stack"))) void *thread_new_stack(void);

/* Counts in the next helper, once its worker is running. False if there are enough. */
__attribute__((export_name("add_helper"))) bool thread_add_helper(void);

/* What that worker calls. It never returns. */
__attribute__((export_name("help"))) void thread_help(int32_t index);

void *thread_new_stack(void) {
    char *stack = aligned_alloc(STACK_ALIGNMENT, HELPER_STACK_BYTES);
    return stack != NULL ? stack + HELPER_STACK_BYTES : NULL;
}

bool thread_add_helper(void) {
    if (helper_count == MOST_HELPERS) return false;
    helper_count++;
    return true;
}

void thread_help(int32_t index) {
    for (Helper *helper = &helpers[index];;) {
        for (int32_t state = helper->state; state != HELPER_BUSY; state = helper->state)
            wait_while(&helper->state, state);
        (void)helper->run(helper->argument);
        announce(&helper->state, HELPER_DONE);
    }
}

/* ---- For the engine ---- */

int64_t cpu_count(void) {
    return 1 + helper_count;
}

bool thread_start(Thread *thread, void *(*run)(void *argument), void *argument) {
    for (*thread = 0; *thread < helper_count; ++*thread) {
        Helper *helper = &helpers[*thread];
        if (helper->state != HELPER_FREE) continue;
        helper->run = run;
        helper->argument = argument;
        announce(&helper->state, HELPER_BUSY);
        return true;
    }
    return false;
}

void thread_join(Thread thread) {
    wait_while(&helpers[thread].state, HELPER_BUSY);
    helpers[thread].state = HELPER_FREE;
}

void mutex_open(Mutex *mutex) {
    *mutex = false;
}

void mutex_close(Mutex *mutex) {
    (void)mutex;
}

void mutex_lock(Mutex *mutex) {
    while (atomic_exchange(mutex, true))
        wait_while(mutex, true);
}

void mutex_unlock(Mutex *mutex) {
    announce(mutex, false);
}

void condition_open(Condition *condition) {
    *condition = 0;
}

void condition_close(Condition *condition) {
    (void)condition;
}

/* A condition counts its wakings, modulo a large number. */
void condition_wait(Condition *condition, Mutex *mutex) {
    const int32_t wakings = *condition;
    mutex_unlock(mutex);
    wait_while(condition, wakings);
    mutex_lock(mutex);
}

void condition_wake_all(Condition *condition) {
    announce(condition, *condition % INT32_MAX + 1);
}
