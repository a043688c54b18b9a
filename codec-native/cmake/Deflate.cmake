# libdeflate and ISA-L, as the targets `libdeflate` and `isal`.

pleat_source(libdeflate https://github.com/ebiggers/libdeflate/archive/refs/tags/v1.23.tar.gz
  1ab18349b9fb0ce8a0ca4116bded725be7dcbfa709e19f6f983d99df1fb8b25f)
pleat_source(isal https://github.com/intel/isa-l/archive/refs/tags/v2.31.1.tar.gz
  e1d5573a4019738243b568ab1e1422e6ab7557c5cae33cc8686944d327ad6bb4)

pleat_patch(libdeflate libdeflate.patch)
pleat_patch(isal isa-l.patch)

set(libdeflate_sources adler32.c crc32.c deflate_decompress.c utils.c arm/cpu_features.c
  x86/cpu_features.c)
list(TRANSFORM libdeflate_sources PREPEND "${libdeflate_SOURCE_DIR}/lib/")
add_library(libdeflate STATIC ${libdeflate_sources} src/codecs/deflate/compressor.c)
target_compile_options(libdeflate PRIVATE ${branchy_flags})
if(PLEAT_SANITIZE)
  # Its AVX-512 checksums name a feature that the sanitizers' newer Clang has dropped.
  target_compile_definitions(libdeflate PRIVATE LIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI
    LIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ)
endif()
target_include_directories(libdeflate PRIVATE src)
target_include_directories(libdeflate SYSTEM PUBLIC "${libdeflate_SOURCE_DIR}"
  PRIVATE "${libdeflate_SOURCE_DIR}/lib")

set(isal_sources adler32_base.c encode_df.c flatten_ll.c huff_codes.c hufftables_c.c igzip.c
  igzip_base.c igzip_icf_base.c igzip_icf_body.c igzip_inflate.c)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  enable_language(ASM_NASM)
  foreach(name adler32_avx2_4 adler32_sse encode_df_04 igzip_body
      igzip_decode_block_stateless_01 igzip_decode_block_stateless_04 igzip_deflate_hash
      igzip_finish igzip_gen_icf_map_lh1_04 igzip_icf_body_h1_gr_bt
      igzip_icf_finish igzip_inflate_multibinary igzip_multibinary igzip_set_long_icf_fg_04
      igzip_update_histogram_01 igzip_update_histogram_04 proc_heap
      rfc1951_lookup)
    list(APPEND isal_sources ${name}.asm)
  endforeach()
else()
  # Not its assembly, which touches memory outside its buffers and so fails deflate_test.cc.
  list(APPEND isal_sources igzip_base_aliases.c proc_heap_base.c)
endif()
list(TRANSFORM isal_sources PREPEND "${isal_SOURCE_DIR}/igzip/")
add_library(isal STATIC ${isal_sources})
target_include_directories(isal PRIVATE "${isal_SOURCE_DIR}/igzip/")
target_include_directories(isal SYSTEM PUBLIC "${isal_SOURCE_DIR}/include/")
# Pleat does not use ISA-L's gzip wrapper, so libdeflate's CRC saves building a second one.
target_compile_definitions(isal PRIVATE crc32_gzip_refl=libdeflate_crc32)
# No AVX-512: on Skylake it lowers the clock, and so costs a fifth.
target_compile_definitions(isal PRIVATE AS_FEATURE_LEVEL=4)
target_link_libraries(isal PRIVATE libdeflate)

install(FILES "${libdeflate_SOURCE_DIR}/COPYING" DESTINATION META-INF/licenses RENAME libdeflate.txt)
install(FILES "${isal_SOURCE_DIR}/LICENSE" DESTINATION META-INF/licenses RENAME isa-l.txt)
