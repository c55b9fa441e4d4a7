// Chooses SIMD code at run time. Each function NAME_avx2 has a plain C version, NAME_plain, with
// exactly the same output. That runs on a CPU without AVX2, and in a build with PICKET_PLAIN_C.
// <immintrin.h> takes longer to compile than most files, so include it only where it is needed.
#pragma once

#if defined(__x86_64__) && !defined(PICKET_PLAIN_C)
#define WITH_AVX 1
#define AVX2_CODE __attribute__((target("avx2")))
#define SIMD_SELECT(name) (__builtin_cpu_supports("avx2") ? name##_avx2 : name##_plain)

// For functions that have a NAME_avx512 as well.
#define AVX512_CODE __attribute__((target("avx512f,avx512bw,bmi2")))
#define SIMD_SELECT_AVX512(name)                                                                   \
    (__builtin_cpu_supports("avx512bw") ? name##_avx512 : SIMD_SELECT(name))
#else
#define WITH_AVX 0
#define SIMD_SELECT(name) name##_plain
#define SIMD_SELECT_AVX512(name) name##_plain
#endif

// Compiles a plain C function, with everything that it calls, for three generations of CPU.
// Mark a large helper too if it has several callers, so that they share it.
#if WITH_AVX && defined(__gnu_linux__) && __GNUC__ >= 12
#define VECTORIZED __attribute__((flatten, target_clones("arch=x86-64-v4", "avx2", "default")))
#else
#define VECTORIZED
#endif

// Keeps a large scalar function out of a VECTORIZED caller, which would hold three copies of it.
#define NOT_VECTORIZED __attribute__((noinline))
