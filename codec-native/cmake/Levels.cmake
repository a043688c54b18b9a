# The instruction sets, lowest first, and the flags that make Highway choose each.

if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  set(levels baseline avx2)
  # x86-64-v3 but for MOVBE, which a virtual machine may hide and Highway does not check for.
  set(avx2_flags -mavx2 -mbmi -mbmi2 -mf16c -mfma -mlzcnt -mpopcnt)
  # Only the column kernels have this level. The others run their AVX2 code at it.
  set(column_levels avx512)
  set(avx512_flags ${avx2_flags} -mavx512f -mavx512bw -mavx512cd -mavx512dq -mavx512vl
    -mavx512vbmi -mavx512vbmi2 -mavx512vnni -mavx512bitalg -mavx512vpopcntdq -mvaes -mvpclmulqdq -mgfni)
  if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 21)
    list(APPEND avx512_flags -mevex512)
  endif()
elseif(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
  set(levels baseline neon)
  set(baseline_flags -DHWY_COMPILE_ONLY_EMU128)
else()
  message(FATAL_ERROR "Pleat builds for x86_64 and aarch64, not for ${CMAKE_SYSTEM_PROCESSOR}")
endif()

# pleat_per_level(NAME LEVELS SOURCE...) compiles the sources once for each level, in the namespace
# pleat::PLEAT_ISA, and adds them to NAME_objects.
#
# Inline functions outside that namespace are compiled at each level too, and the linker keeps the
# first copy that it sees. So list portable objects first and these after them, in this order. The
# build fails if the library has a wrong copy: see scripts/lib/check_instructions.py.
function(pleat_per_level name levels)
  set(objects ${${name}_objects})
  foreach(level IN LISTS levels)
    add_library(${name}_${level} OBJECT ${ARGN})
    target_compile_definitions(${name}_${level} PRIVATE PLEAT_ISA=${level})
    target_compile_options(${name}_${level} PRIVATE ${${level}_flags})
    target_link_libraries(${name}_${level} PRIVATE pleat_options)
    list(APPEND objects $<TARGET_OBJECTS:${name}_${level}>)
  endforeach()
  set(${name}_objects ${objects} PARENT_SCOPE)
endfunction()
