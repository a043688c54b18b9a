// Compares and copies variable-length values and the entries of their dictionary. Sizes are whole
// words here, and indexes are valid.
#pragma once

#include "encodings/kernels/strings.h"

namespace pleat::PLEAT_ISA {

// Whether each value has the bytes of its entry, in the same block, whose size it is known to have.
// It may read kSlack bytes past each.
bool match_entries(const u8* block, const u32* offsets, const u32* indexes, u32 count,
                   const Values& entries, u32 size_bound);

// Copies each row's entry from `dictionary` to its place, in order. No entry is empty. It copies
// the word after an entry too, unless the entry is an even number of words.
void copy_entries(const u8* dictionary, const Values& entries, u32 size_bound, const u32* indexes,
                  u32 count, u8* block, const u32* offsets);

namespace scalar {

inline bool match_entries(const u8* block, const u32* offsets, const u32* indexes, u32 count,
                          const Values& entries, u32 /*size_bound*/) {
  for (size_t row = 0; row < count; ++row) {
    const u8* entry = block + entries.offsets[indexes[row]];
    if (!std::equal(entry, entry + entries.sizes[indexes[row]], block + offsets[row])) return false;
  }
  return true;
}

inline void copy_entries(const u8* dictionary, const Values& entries, u32 /*size_bound*/,
                         const u32* indexes, u32 count, u8* block, const u32* offsets) {
  for (size_t row = 0; row < count; ++row) {
    const u32 size = entries.sizes[indexes[row]];
    std::copy_n(dictionary + entries.offsets[indexes[row]], size + size % 16, block + offsets[row]);
  }
}

}  // namespace scalar

}  // namespace pleat::PLEAT_ISA
