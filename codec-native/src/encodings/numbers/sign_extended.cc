// Longs of both signs that fit 32 bits: the low plane alone.

#include "encodings/numbers/encodings.h"

namespace pleat::PLEAT_ISA {
namespace {

constexpr u32 sign_of(u32 low) { return 0 - (low >> 31); }

}  // namespace

bool try_sign_extended(Encoder& encoder, const Column& column, Site site) {
  const auto misfit = [column](size_t row) { return column.high[row] ^ sign_of(column.low[row]); };
  if (misfit(0) != 0 || or_of_rows(column.count, misfit) != 0) return false;
  encoder.tag("sign extended"_tag);
  // The same place, since the next block may happen to have no negative value.
  write_plane(encoder, column.low, column.count, site);
  return true;
}

template <>
Column read_column_as<"sign extended"_tag>(Decoder& decoder, u32 count) {
  const u32* low = read_plane(decoder, count);
  return {low, decoder.scratch.plane_of(count, [=](size_t row) { return sign_of(low[row]); }),
          count};
}

}  // namespace pleat::PLEAT_ISA
