# The compiler's options for all code, Pleat's and its libraries'.

if(NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  message(FATAL_ERROR "Pleat is built with the Clang that scripts/build fetches; run that")
endif()

# The last keeps this machine's paths out of the library.
set(flags -ffunction-sections -fdata-sections "-ffile-prefix-map=${PROJECT_BINARY_DIR}=."
  "-ffile-prefix-map=${PROJECT_SOURCE_DIR}=.")

if(PLEAT_SANITIZE)
  set(CMAKE_C_FLAGS_RELEASE "-O1 -gline-tables-only")
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS")
  list(APPEND flags -fsanitize=${PLEAT_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${PLEAT_SANITIZE})
  if(PLEAT_SANITIZE MATCHES address)
    # What libFuzzer steers by. It is cheap enough for the fuzzers and the tests to share a build.
    list(APPEND flags -fsanitize-coverage=inline-8bit-counters,pc-table)
  endif()
elseif(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  # For the loops of LZ4 and deflate, which are mostly branches. Intel's CPUs from Skylake to
  # Cascade Lake decode a jump slowly if it touches a 32-byte boundary, which costs them a tenth.
  set(branchy_flags -mbranches-within-32B-boundaries)
else()
  # See base/atomics.h. The calls would also link Zig's runtime, whose slow memcpy hides glibc's.
  list(APPEND flags -mno-outline-atomics)
endif()

add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:${flags}>")
