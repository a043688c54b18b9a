// Values that all have one size, with a column for each of their words. It suits codes, phone
// numbers and UUIDs, where each position has its own few characters.

#include "encodings/kernels/transpose.h"
#include "encodings/numbers/encodings.h"
#include "encodings/strings/encodings.h"

namespace pleat::PLEAT_ISA {
namespace {

constexpr u32 kMaxSize = 128;
constexpr u32 kMinCount = 12;
constexpr u32 kSampleCount = 64;

// Whether each position holds few enough distinct characters. If not, coding them as text is
// smaller.
bool is_patterned(const Encoder& encoder, const SizedValues& values, u32 word_count) {
  const Arena::Scope scope(encoder.scratch);
  const Values sample{values.offsets, values.sizes, std::min(values.count, kSampleCount)};
  const WordColumns words(encoder.scratch, encoder.block, sample, word_count);
  u32 bits = 0;
  for (u32 i = 0; i < 2 * word_count; ++i) {
    const u32 width = byte_packings(words.plane(i), sample.count).width();
    bits += width > 16 && is_hex(words.plane(i), sample.count) ? 16 : width;
  }
  return 2 * bits <= 9 * values.max_size;
}

class DecodedWords final : public DecodedValues {
 public:
  DecodedWords(Decoder& decoder, u32 count, u32 size)
      : DecodedValues(decoder.scratch.plane_of(count, [=](size_t /*row*/) { return size; }), count),
        word_count_(ceil_div(size, kWordSize)),
        planes_(decoder.scratch.array<const u32*>(size_t{2} * word_count_)) {
    for (size_t word = 0; word < word_count_; ++word) {
      const Column column = decoder.widened(read_column(decoder, count));
      planes_[2 * word] = column.low;
      planes_[2 * word + 1] = column.high;
    }
  }

  void write(Arena& /*scratch*/, u8* block, const u32* offsets) const override {
    planes_to_rows(planes_, count(), word_count_, block, offsets);
  }

 private:
  u32 word_count_;
  const u32** planes_;
};

}  // namespace

template <>
bool try_values<"words"_tag>(Encoder& encoder, const SizedValues& values, Site site) {
  const u32 size = values.max_size;
  const u32 word_count = ceil_div(size, kWordSize);
  if (word_count > 1 &&
      (size > kMaxSize || values.count < kMinCount || !is_patterned(encoder, values, word_count))) {
    return false;
  }
  encoder.tag("words"_tag);
  encoder.out.byte(size);
  const WordColumns words(encoder.scratch, encoder.block, values, word_count);
  site = site.within("words"_tag).without("decimal doubles"_tag, "wide scaled"_tag);
  for (u32 word = 0; word < word_count; ++word) write_column(encoder, words[word], site.at(word));
  return true;
}

template <>
const DecodedValues& read_values_as<"words"_tag>(Decoder& decoder, u32 count) {
  return decoder.scratch.make<DecodedWords>(decoder, count, decoder.in.byte());
}

}  // namespace pleat::PLEAT_ISA
