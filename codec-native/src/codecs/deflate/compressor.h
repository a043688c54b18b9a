// Pleat's compressor: its own parsers, and libdeflate's coder of blocks.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct PleatCompressor;

// Returns null if memory is short.
struct PleatCompressor* pleat_alloc_compressor(void);
void pleat_free_compressor(struct PleatCompressor* compressor);

// As SoftwareDeflate::compress. A negative level is for input that has few values.
size_t pleat_compress(struct PleatCompressor* compressor, int level, const uint8_t* in,
                      size_t history, size_t size, bool last, uint8_t* out, size_t room);

// These guide the level `fast` by samples of at least this many bytes. See trial.h.
static const size_t kLeastToSample = 1024;
bool pleat_has_few_values(const uint8_t* in, size_t size);
bool pleat_has_missed_matches(const uint8_t* in, size_t size, size_t packed);

#ifdef __cplusplus
}
#endif
