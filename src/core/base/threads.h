/* What the collision search needs from the system and the compiler. */
#ifndef AGL_SYSTEM_H
#define AGL_SYSTEM_H

#include <stdint.h>

typedef struct Worker Worker;

#if defined(_WIN32)
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <process.h>
#include <windows.h>

struct Worker { void (*work)(void *); void *job; uintptr_t thread; };

static unsigned __stdcall agl_worker_main(void *worker) {
    ((Worker *)worker)->work(((Worker *)worker)->job);
    return 0;
}

static inline int agl_start_worker(Worker *worker) {
    worker->thread = _beginthreadex(NULL, 0, agl_worker_main, worker, 0, NULL);
    return worker->thread != 0;
}

static inline void agl_join_worker(Worker *worker) {
    WaitForSingleObject((HANDLE)worker->thread, INFINITE);
    CloseHandle((HANDLE)worker->thread);
}

/* Returns the value from before the addition. */
static inline int64_t agl_atomic_add(int64_t *value, int64_t more) {
    return InterlockedExchangeAdd64(value, more);
}

#else
#include <pthread.h>

struct Worker { void (*work)(void *); void *job; pthread_t thread; };

static void *agl_worker_main(void *worker) {
    ((Worker *)worker)->work(((Worker *)worker)->job);
    return NULL;
}

static inline int agl_start_worker(Worker *worker) {
    return pthread_create(&worker->thread, NULL, agl_worker_main, worker) == 0;
}

static inline void agl_join_worker(Worker *worker) { pthread_join(worker->thread, NULL); }

static inline int64_t agl_atomic_add(int64_t *value, int64_t more) {
    return __atomic_fetch_add(value, more, __ATOMIC_ACQ_REL);
}
#endif

#endif
