# pleat_name_after_sources(TARGET) gives the library a soname that holds a digest of its sources,
# and installs that name beside it. The loader looks for it in a library that a user has installed:
# one of another version may take the same calls with another meaning.
function(pleat_name_after_sources target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c src/*.cc src/*.h cmake/*.cmake
    patches/*.patch)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
  set(digest "")
  foreach(source IN LISTS sources)
    file(SHA256 "${source}" next)
    string(SHA256 digest "${digest}${next}")
  endforeach()
  string(SUBSTRING ${digest} 0 16 digest)

  set_target_properties(${target} PROPERTIES NO_SONAME ON)
  target_link_options(${target} PRIVATE -Wl,-soname,libpleat-${digest}.so)
  file(WRITE "${PROJECT_BINARY_DIR}/soname" libpleat-${digest}.so)
  install(FILES "${PROJECT_BINARY_DIR}/soname" DESTINATION io/pleat/native)
endfunction()
