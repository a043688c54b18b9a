# The target `peers`: the libraries that scripts/bench measures Pleat against. They are never
# installed. There is one for each instruction set, with liblz4 compiled as Pleat's decoder is.

add_custom_target(peers)
foreach(isa IN LISTS isas)
  add_library(peers_${isa} SHARED peers.cc ../src/codecs/deflate/software.cc
    "${lz4_SOURCE_DIR}/lib/lz4.c")
  target_compile_options(peers_${isa} PRIVATE ${${isa}_flags} ${branchy_flags})
  # Exported, its functions would be called through a table, as Pleat's own are not.
  target_compile_definitions(peers_${isa} PRIVATE LZ4LIB_VISIBILITY=)
  target_include_directories(peers_${isa} SYSTEM PRIVATE "${JNI_HEADERS}" "${JNI_HEADERS}/linux")
  target_link_libraries(peers_${isa} PRIVATE pleat_options)
  target_link_options(peers_${isa} PRIVATE -Wl,-Bsymbolic)
  if(NOT PLEAT_SANITIZE)
    pleat_link_for_java(peers_${isa})
  endif()
  add_dependencies(peers peers_${isa})
endforeach()
