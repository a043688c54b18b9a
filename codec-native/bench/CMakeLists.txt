# The target `peers`: the libraries that scripts/bench measures Pleat against. They are never
# installed. There is one for each level, with liblz4 compiled as Pleat's decoder is at that level.

add_custom_target(peers)
foreach(level IN LISTS levels)
  add_library(peers_${level} SHARED peers.cc ../src/codecs/deflate/software.cc
    "${lz4_SOURCE_DIR}/lib/lz4.c")
  target_compile_options(peers_${level} PRIVATE ${${level}_flags} ${branchy_flags})
  # Exported, its functions would be called through a table, as Pleat's own are not.
  target_compile_definitions(peers_${level} PRIVATE LZ4LIB_VISIBILITY=)
  target_include_directories(peers_${level} SYSTEM PRIVATE "${JNI_HEADERS}" "${JNI_HEADERS}/linux")
  target_link_libraries(peers_${level} PRIVATE pleat_options)
  target_link_options(peers_${level} PRIVATE -Wl,-Bsymbolic)
  if(NOT PLEAT_SANITIZE)
    pleat_link_for_java(peers_${level})
  endif()
  add_dependencies(peers peers_${level})
endforeach()
