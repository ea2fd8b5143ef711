/* What the core needs from the system: threads, a monitor to meet at, atomics and clocks. */
#ifndef AGL_THREADS_H
#define AGL_THREADS_H

#include <stdint.h>

typedef void (*agl_thread_body)(void);

#if defined(_WIN32)
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <process.h>
#include <windows.h>
#undef near /* windows.h defines these as nothing, and they are good names for variables */
#undef far

typedef SRWLOCK agl_mutex;
typedef CONDITION_VARIABLE agl_condition;

static inline void agl_init_mutex(agl_mutex *mutex) { InitializeSRWLock(mutex); }
static inline void agl_lock(agl_mutex *mutex) { AcquireSRWLockExclusive(mutex); }
static inline void agl_unlock(agl_mutex *mutex) { ReleaseSRWLockExclusive(mutex); }
static inline void agl_init_condition(agl_condition *it) { InitializeConditionVariable(it); }
static inline void agl_wake_one(agl_condition *it) { WakeConditionVariable(it); }
static inline void agl_wake_all(agl_condition *it) { WakeAllConditionVariable(it); }

static inline int agl_wait(agl_condition *condition, agl_mutex *mutex, int milliseconds) {
    return SleepConditionVariableSRW(condition, mutex, (DWORD)milliseconds, 0) != 0;
}

static unsigned __stdcall agl_thread_main(void *body) {
    (*(agl_thread_body *)body)();
    return 0;
}

static inline int agl_start_thread(agl_thread_body *body) {
    const uintptr_t thread = _beginthreadex(NULL, 0, agl_thread_main, body, 0, NULL);
    if (thread) CloseHandle((HANDLE)thread);
    return thread != 0;
}

static inline int64_t agl_atomic_add(int64_t *value, int64_t more) {
    return InterlockedExchangeAdd64(value, more);
}

static inline int64_t agl_atomic_read(const int64_t *value) {
    return *(const volatile int64_t *)value;
}

static inline int64_t agl_nanoseconds(void) {
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count), QueryPerformanceFrequency(&frequency);
    return (int64_t)((double)count.QuadPart * (1e9 / (double)frequency.QuadPart));
}

/* Windows charges threads in ticks of 16 ms, so only a sum over many ticks means much. */
#define AGL_TRIAL_NANOSECONDS 200000000

static inline int64_t agl_thread_nanoseconds(void) {
    FILETIME made, ended, kernel, user;
    GetThreadTimes(GetCurrentThread(), &made, &ended, &kernel, &user);
    const int64_t high = (int64_t)kernel.dwHighDateTime + user.dwHighDateTime;
    return 100 * ((high << 32) + kernel.dwLowDateTime + user.dwLowDateTime);
}

#else
#include <pthread.h>
#include <signal.h>
#include <time.h>

typedef pthread_mutex_t agl_mutex;
typedef pthread_cond_t agl_condition;

static inline void agl_init_mutex(agl_mutex *mutex) { pthread_mutex_init(mutex, NULL); }
static inline void agl_lock(agl_mutex *mutex) { pthread_mutex_lock(mutex); }
static inline void agl_unlock(agl_mutex *mutex) { pthread_mutex_unlock(mutex); }
static inline void agl_init_condition(agl_condition *it) { pthread_cond_init(it, NULL); }
static inline void agl_wake_one(agl_condition *it) { pthread_cond_signal(it); }
static inline void agl_wake_all(agl_condition *it) { pthread_cond_broadcast(it); }

/* Returns 0 if the time ran out. */
static inline int agl_wait(agl_condition *condition, agl_mutex *mutex, int milliseconds) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    const int64_t nanoseconds = until.tv_nsec + (int64_t)milliseconds * 1000000;
    until.tv_sec += nanoseconds / 1000000000, until.tv_nsec = nanoseconds % 1000000000;
    return pthread_cond_timedwait(condition, mutex, &until) == 0;
}

static void *agl_thread_main(void *body) {
    (*(agl_thread_body *)body)();
    return NULL;
}

/* Nobody joins the thread, and `body` must outlast it. Signals go to Python's own threads. */
static inline int agl_start_thread(agl_thread_body *body) {
    pthread_t thread;
    sigset_t all, before;
    sigfillset(&all);
    sigdelset(&all, SIGSEGV), sigdelset(&all, SIGBUS);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    const int started = pthread_create(&thread, NULL, agl_thread_main, body) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (started) pthread_detach(thread);
    return started;
}

/* Returns the value from before the addition. */
static inline int64_t agl_atomic_add(int64_t *value, int64_t more) {
    return __atomic_fetch_add(value, more, __ATOMIC_ACQ_REL);
}

/* For a flag: it orders nothing else. */
static inline int64_t agl_atomic_read(const int64_t *value) {
    return __atomic_load_n(value, __ATOMIC_RELAXED);
}

static inline int64_t agl_read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static inline int64_t agl_nanoseconds(void) { return agl_read_clock(CLOCK_MONOTONIC); }

/* Long enough for the scheduler to part two threads that it began on one core. */
#define AGL_TRIAL_NANOSECONDS 32000000

/* How long this thread has run. */
static inline int64_t agl_thread_nanoseconds(void) {
    return agl_read_clock(CLOCK_THREAD_CPUTIME_ID);
}
#endif

#endif
