// The encodings of variable-length values. They follow the rules of columns/encodings.h.
#pragma once

#include "encodings/strings/values.h"

namespace pleat::PLEAT_ISA {

// Values, and the range of their sizes.
struct SizedValues : Values {
  u32 min_size;
  u32 max_size;
  bool all_whole_words;

  [[nodiscard]] bool has_one_size() const { return min_size == max_size; }
};

SizedValues with_size_range(const Values& values);

// The values of the rows that `absent` does not mark.
Values present_values(Arena& arena, const Values& values, const Bitmap& absent);

// The first words of some values, as columns.
class WordColumns {
 public:
  WordColumns(Arena& arena, const u8* block, const Values& values, u32 words);

  [[nodiscard]] u32* plane(u32 index) const { return planes_ + index * stride_; }
  [[nodiscard]] Column operator[](u32 word) const {
    return {plane(2 * word), plane(2 * word + 1), count_};
  }

 private:
  size_t stride_;
  u32* planes_;
  u32 count_;
};

// text.cc. It fails only if some padding is not zero.
bool try_text(Encoder& encoder, const SizedValues& values, Site site);
const DecodedValues& read_text(Decoder& decoder, u32 count, Tag tag);

// short.cc
inline constexpr u32 kMaxShortSize = kWordSize - 1;
bool try_short(Encoder& encoder, const SizedValues& values, Site site);
const DecodedValues& read_short(Decoder& decoder, u32 count);

// words.cc
bool try_words(Encoder& encoder, const SizedValues& values, Site site);
const DecodedValues& read_words(Decoder& decoder, u32 count);

// wide_decimal.cc
bool try_wide_decimal(Encoder& encoder, const SizedValues& values, Site site);
const DecodedValues& read_wide_decimal(Decoder& decoder, u32 count);

// dirty_padding.cc
void write_dirty_padding(Encoder& encoder, const SizedValues& values, Site site);
const DecodedValues& read_dirty_padding(Decoder& decoder, u32 count);

// dictionary.cc
bool try_value_dictionary(Encoder& encoder, const SizedValues& values, Site site);
bool try_shared_value_dictionary(Encoder& encoder, const SizedValues& values, Site site);
const DecodedValues& read_value_dictionary(Decoder& decoder, const Grouping& grouping);

// record.cc
bool try_struct(Encoder& encoder, const SizedValues& values, Site site);
bool try_rows(Encoder& encoder, const SizedValues& values, Site site);
const DecodedValues& read_record(Decoder& decoder, u32 count, bool has_tail);

// array.cc
bool try_array(Encoder& encoder, const SizedValues& values, Site site);
const DecodedValues& read_array(Decoder& decoder, u32 count);

// map.cc
bool try_map(Encoder& encoder, const SizedValues& values, Site site);
const DecodedValues& read_map(Decoder& decoder, u32 count);

}  // namespace pleat::PLEAT_ISA
