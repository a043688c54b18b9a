// Values of up to seven bytes, as numbers: the size in the low byte, and the bytes above it.

#include "encodings/numbers/encodings.h"
#include "encodings/strings/encodings.h"

namespace pleat::PLEAT_ISA {
namespace {

class DecodedShort final : public DecodedValues {
 public:
  DecodedShort(Arena& arena, const Column& numbers)
      : DecodedValues(
            arena.plane_of(numbers.count,
                           [low = numbers.low](size_t row) { return low[row] % kWordSize; }),
            numbers.count),
        numbers_(numbers) {}

  void write(Arena& /*scratch*/, u8* block, const u32* offsets) const override {
    const Column numbers = numbers_;
    for (size_t row = 0; row < numbers.count; ++row) {
      store(block + offsets[row], numbers.wide_at(row) >> 8);
    }
  }

 private:
  Column numbers_;
};

}  // namespace

bool try_short(Encoder& encoder, const SizedValues& values, Site site) {
  const WordColumns words(encoder.scratch, encoder.block, values, 1);
  u32* low = words.plane(0);
  u32* high = words.plane(1);
  const u32 padding = or_of_rows(values.count, [=, sizes = values.sizes](size_t row) {
    const u32 size = sizes[row];
    // An empty value has no word: what was read there is its neighbour's.
    const u32 own = size == 0 ? 0 : ~0U;
    const u32 first = low[row] & own;
    const u32 second = high[row] & own;
    low[row] = first << 8 | size;
    high[row] = second << 8 | first >> 24;
    const u32 shift = size % 4 * 8;
    return size < 4 ? first >> shift | second : second >> shift;
  });
  if (padding != 0) return false;
  encoder.tag("short"_tag);
  write_column(encoder, words[0],
               site.within("short"_tag).without("decimal doubles"_tag, "wide scaled"_tag));
  return true;
}

template <>
const DecodedValues& read_values_as<"short"_tag>(Decoder& decoder, u32 count) {
  return decoder.scratch.make<DecodedShort>(decoder.scratch,
                                            decoder.widened(read_column(decoder, count)));
}

}  // namespace pleat::PLEAT_ISA
