# Debian's MinGW-w64, with Windows' own threads.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-win32)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# GCC for Windows aligns the stack to only 16 bytes, yet stores AVX vectors there as if it were 32.
# MinGW's assert is not declared to end the program, which misleads the warning about bounds.
set(CMAKE_C_FLAGS_INIT "-Wa,-muse-unaligned-vector-move -Wno-array-bounds")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static -Wl,--stack,8388608,--gc-sections")
