// Maps: their arrays of keys, then their arrays of values.
//
//   size of the keys | array of keys | array of values

#include "encodings/strings/encodings.h"

namespace pleat::PLEAT_ISA {
namespace {

class DecodedMaps final : public DecodedValues {
 public:
  DecodedMaps(const u32* sizes, const DecodedValues& keys, const DecodedValues& values)
      : DecodedValues(sizes, keys.count()), keys_(keys), values_(values) {}

  void write(Arena& scratch, u8* block, const u32* offsets) const override {
    const Arena::Scope scope(scratch);
    const u32* key_sizes = keys_.sizes();
    keys_.write(scratch, block,
                scratch.plane_of(count(), [=](size_t row) { return offsets[row] + kWordSize; }));
    values_.write(scratch, block, scratch.plane_of(count(), [=](size_t row) {
      return offsets[row] + kWordSize + whole_words(key_sizes[row]);
    }));
    for (size_t row = 0, end = count(); row < end; ++row) {
      store(block + offsets[row], u64{key_sizes[row]});
    }
  }

 private:
  const DecodedValues& keys_;
  const DecodedValues& values_;
};

}  // namespace

template <>
bool try_values<"map"_tag>(Encoder& encoder, const SizedValues& values, Site site) {
  if (values.min_size < 3 * kWordSize) return false;
  Arena& arena = encoder.scratch;
  const u32 count = values.count;
  const u32* offsets = values.offsets;
  const u32* sizes = values.sizes;
  const Column heads = WordColumns(arena, encoder.block, values, 1)[0];
  const u32* key_sizes = heads.low;
  // Each array has at least its count.
  const u32 misfits = or_of_rows(count, [=](size_t row) {
    return heads.high[row] | key_sizes[row] % kWordSize |
           flag(key_sizes[row] - kWordSize > sizes[row] - 3 * kWordSize);
  });
  if (misfits != 0) return false;
  const u8* first_keys = encoder.block + offsets[0] + kWordSize;
  if (load<u64>(first_keys) != load<u64>(first_keys + key_sizes[0])) return false;

  encoder.tag("map"_tag);
  site = site.members(static_cast<u32>("map"_tag));
  const u32* key_offsets =
      arena.plane_of(count, [=](size_t row) { return offsets[row] + kWordSize; });
  write_values(encoder, {key_offsets, key_sizes, count}, site.at(0));
  write_values(
      encoder,
      {arena.plane_of(count, [=](size_t row) { return key_offsets[row] + key_sizes[row]; }),
       arena.plane_of(count, [=](size_t row) { return sizes[row] - kWordSize - key_sizes[row]; }),
       count},
      site.at(1));
  return true;
}

template <>
const DecodedValues& read_values_as<"map"_tag>(Decoder& decoder, u32 count) {
  const DecodedValues& keys = read_values(decoder, count);
  const DecodedValues& values = read_values(decoder, count);
  const u32* sizes = decoder.scratch.plane_of(
      count, [key_sizes = keys.sizes(), value_sizes = values.sizes()](size_t row) {
        return kWordSize + whole_words(key_sizes[row]) + value_sizes[row];
      });
  return decoder.scratch.make<DecodedMaps>(sizes, keys, values);
}

}  // namespace pleat::PLEAT_ISA
