// Copies a match for libdeflate's decoder, whose own copy of a short period waits for each store.
// See patches/libdeflate.patch.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

// Fills `out` up to `end` with the bytes `distance` before, and may write 31 bytes more. Like all
// of Pleat, it is for little-endian CPUs.
static inline __attribute__((always_inline)) void pleat_copy_match(uint8_t* out, size_t distance,
                                                                   const uint8_t* end) {
  static const uint64_t kRepeat[8] = {0,
                                      0x0101010101010101,
                                      0x0001000100010001,
                                      0x0001000001000001,
                                      0x0000000100000001,
                                      0x0000010000000001,
                                      0x0001000000000001,
                                      0x0100000000000001};
  static const uint8_t kWholePeriods[8] = {0, 8, 8, 6, 8, 5, 6, 7};
  uint64_t first;
  uint64_t last;
  const size_t length = end - out;
  if (__builtin_expect(distance >= (length < 16 ? length : 16), 1)) {
    do {
      for (int i = 0; i < 2; ++i, out += 16) memmove(out, out - distance, 16);
    } while (out < end);
  } else if (distance >= 8) {
    memcpy(&first, out - distance, 8);
    memcpy(&last, out - 8, 8);
    do {
      for (int i = 0; i < 2; ++i, out += distance) {
        memcpy(out, &first, 8);
        memcpy(out + distance - 8, &last, 8);
      }
    } while (out < end);
  } else {
    memcpy(&first, out - distance, 8);
    const uint64_t word = (first & ((1ULL << 8 * distance) - 1)) * kRepeat[distance];
    const size_t stride = kWholePeriods[distance];
    do {
#pragma GCC unroll 4
      for (int i = 0; i < 4; ++i, out += stride) memcpy(out, &word, 8);
    } while (out < end);
  }
}
