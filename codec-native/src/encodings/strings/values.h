// A list of variable-length values, in whichever encoding suits it: strings, binaries, wide
// decimals, structs, arrays, maps, and the rows themselves.
#pragma once

#include "encodings/kernels/strings.h"
#include "encodings/numbers/column.h"

namespace pleat::PLEAT_ISA {

// Decoding takes two passes, because a value's place depends on the sizes of all before it. The
// first reads a tree of these, and works out sizes from the leaves up. The second writes from the
// root down.
class DecodedValues {
 public:
  DecodedValues(const DecodedValues&) = delete;
  DecodedValues& operator=(const DecodedValues&) = delete;

  // Writes each value, with its padding, at block + offsets[row]. Offsets ascend.
  //
  // It may also write zeros, and only zeros, to the one word after a value. That is harmless as
  // long as whatever holds values writes them in the order in which they lie, and its own first
  // word last: the word after a value is then a later sibling's, or the first of the next holder.
  virtual void write(Arena& scratch, u8* block, const u32* offsets) const = 0;

  [[nodiscard]] const u32* sizes() const { return sizes_; }
  [[nodiscard]] u32 count() const { return count_; }
  [[nodiscard]] u32 max_size() const { return max_size_; }

 protected:
  // Refuses values that together could not fit a block. So no sum of sizes can wrap around.
  DecodedValues(const u32* sizes, u32 count);
  ~DecodedValues() = default;

 private:
  const u32* sizes_;
  u32 count_;
  u32 max_size_;
};

void write_values(Encoder& encoder, const Values& values, Site site);

// The result lies in the scratch arena.
const DecodedValues& read_values(Decoder& decoder, u32 count);

}  // namespace pleat::PLEAT_ISA
