# tools/fuzz turns PICKET_FUZZ on. Otherwise the fuzzers are only object libraries, for the linters.
option(PICKET_FUZZ "Link the fuzzers, which needs clang" OFF)

file(GLOB harnesses CONFIGURE_DEPENDS fuzz_*.c)
add_library(fuzzing OBJECT EXCLUDE_FROM_ALL harness.c mutate.c)
add_library(fuzzed STATIC EXCLUDE_FROM_ALL
  trial_flight.c ../support/nan_check.c)
target_link_libraries(fuzzed PUBLIC engine)
target_compile_definitions(fuzzed PUBLIC PICKET_DATA="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzzing PUBLIC fuzzed)
target_compile_options(fuzzing PRIVATE $<$<BOOL:${PICKET_FUZZ}>:-fno-sanitize=fuzzer-no-link>)

foreach(source ${harnesses})
  get_filename_component(name ${source} NAME_WE)
  if(PICKET_FUZZ)
    add_executable(${name} ${source})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${source})
  endif()
  target_link_libraries(${name} PRIVATE fuzzing)
endforeach()
