/* Which vector instructions this build has kernels for, and whether this CPU runs them. */
#ifndef AGL_CPU_H
#define AGL_CPU_H

#if defined(__aarch64__) || defined(_M_ARM64)
#define AGL_NEON 1
#define AGL_VECTOR_NAME "neon"
#include <arm_neon.h>
static inline int agl_cpu_has_vectors(void) { return 1; }

#elif defined(__x86_64__) || defined(_M_X64)
#define AGL_AVX2 1
#define AGL_VECTOR_NAME "avx2"
#include <immintrin.h>

/* AVX2 is enabled per function, so the rest of the module runs on any x86-64 CPU. */
#if defined(__GNUC__) || defined(__clang__)
#define AGL_TARGET_AVX2 __attribute__((target("avx2")))
#else
#define AGL_TARGET_AVX2
#endif

#if defined(_MSC_VER)
#include <intrin.h>
static inline int agl_cpu_has_vectors(void) {
    const int osxsave_and_avx = (1 << 27) | (1 << 28);
    int info[4];
    __cpuid(info, 1);
    if ((info[2] & osxsave_and_avx) != osxsave_and_avx || (_xgetbv(0) & 6) != 6) return 0;
    __cpuidex(info, 7, 0);
    return (info[1] >> 5) & 1;
}
#else
static inline int agl_cpu_has_vectors(void) { return __builtin_cpu_supports("avx2") != 0; }
#endif

#else
#define AGL_VECTOR_NAME "portable"
static inline int agl_cpu_has_vectors(void) { return 0; }
#endif

#if defined(__GNUC__) || defined(__clang__)
#define agl_prefetch(address) __builtin_prefetch(address)
#define agl_lowest_bit(bits) __builtin_ctzll(bits)
#define AGL_LIKELY(condition) __builtin_expect(condition, 1)
#define AGL_NEVER_INLINE __attribute__((noinline))
#define AGL_ALWAYS_INLINE static inline __attribute__((always_inline))
#else
#include <intrin.h>
#define AGL_LIKELY(condition) (condition)
#define AGL_NEVER_INLINE __declspec(noinline)
#define AGL_ALWAYS_INLINE static __forceinline
#if defined(AGL_AVX2)
#define agl_prefetch(address) _mm_prefetch((const char *)(address), _MM_HINT_T0)
#else
#define agl_prefetch(address) __prefetch(address)
#endif
static inline int agl_lowest_bit(unsigned long long bits) {
    unsigned long place;
    _BitScanForward64(&place, bits);
    return (int)place;
}
#endif

#endif
