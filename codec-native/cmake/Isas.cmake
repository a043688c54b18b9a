# The instruction sets, lowest first, and the flags that make Highway choose each.

if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  set(isas baseline avx2)
  # x86-64-v3 but for MOVBE, which a virtual machine may hide and Highway does not check for.
  set(avx2_flags -mavx2 -mbmi -mbmi2 -mf16c -mfma -mlzcnt -mpopcnt)
  # Only the scan's kernels are compiled for AVX-512. The others run their AVX2 code there.
  set(scan_isas avx512)
  set(avx512_flags ${avx2_flags} -mavx512f -mavx512bw -mavx512cd -mavx512dq -mavx512vl
    -mavx512vbmi -mavx512vbmi2 -mavx512vnni -mavx512bitalg -mavx512vpopcntdq -mvaes -mvpclmulqdq -mgfni)
  if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 21)
    list(APPEND avx512_flags -mevex512)
  endif()
elseif(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
  set(isas baseline neon)
  set(baseline_flags -DHWY_COMPILE_ONLY_EMU128)
else()
  message(FATAL_ERROR "Pleat builds for x86_64 and aarch64, not for ${CMAKE_SYSTEM_PROCESSOR}")
endif()

# pleat_per_isa(NAME ISAS SOURCE...) compiles the sources once for each instruction set, in the
# namespace pleat::PLEAT_ISA, and adds them to NAME_objects.
#
# Inline functions outside that namespace are compiled for each too, and the linker keeps the first
# copy that it sees. So list portable objects first and these after them, in this order. The build
# fails if the library has a wrong copy: see scripts/lib/check_instructions.py.
function(pleat_per_isa name isas)
  set(objects ${${name}_objects})
  foreach(isa IN LISTS isas)
    add_library(${name}_${isa} OBJECT ${ARGN})
    target_compile_definitions(${name}_${isa} PRIVATE PLEAT_ISA=${isa})
    target_compile_options(${name}_${isa} PRIVATE ${${isa}_flags})
    target_link_libraries(${name}_${isa} PRIVATE pleat_options)
    list(APPEND objects $<TARGET_OBJECTS:${name}_${isa}>)
  endforeach()
  set(${name}_objects ${objects} PARENT_SCOPE)
endfunction()
