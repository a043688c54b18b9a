// Values whose padding is not all zeros: their true sizes, then the values with their padding.

#include "encodings/strings/encodings.h"

namespace pleat::PLEAT_ISA {
namespace {

class DecodedDirty final : public DecodedValues {
 public:
  DecodedDirty(const u32* sizes, const DecodedValues& padded)
      : DecodedValues(sizes, padded.count()), padded_(padded) {
    require(or_of_rows(count(), [=, padded_sizes = padded.sizes()](size_t row) {
              return whole_words(sizes[row]) ^ padded_sizes[row];
            }) == 0);
  }

  void write(Arena& scratch, u8* block, const u32* offsets) const override {
    padded_.write(scratch, block, offsets);
  }

 private:
  const DecodedValues& padded_;
};

}  // namespace

void write_dirty_padding(Encoder& encoder, const SizedValues& values, Site site) {
  encoder.tag("dirty padding"_tag);
  site = site.within("dirty padding"_tag);
  write_plane(encoder, values.sizes, values.count, site.at(0));
  const u32* padded_sizes = encoder.scratch.plane_of(
      values.count, [sizes = values.sizes](size_t row) { return whole_words(sizes[row]); });
  write_values(encoder, {values.offsets, padded_sizes, values.count}, site);
}

template <>
const DecodedValues& read_values_as<"dirty padding"_tag>(Decoder& decoder, u32 count) {
  const u32* sizes = read_plane(decoder, count);
  return decoder.scratch.make<DecodedDirty>(sizes, read_values(decoder, count));
}

}  // namespace pleat::PLEAT_ISA
