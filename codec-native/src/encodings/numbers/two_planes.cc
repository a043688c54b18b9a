// A wide column as two narrow ones.

#include "encodings/numbers/encodings.h"

namespace pleat::PLEAT_ISA {

void write_two_planes(Encoder& encoder, const Column& column, Site site) {
  encoder.tag("two planes"_tag);
  site = site.within("two planes"_tag);
  write_plane(encoder, column.low, column.count, site.at(0));
  write_plane(encoder, column.high, column.count, site.at(1));
}

template <>
Column read_column_as<"two planes"_tag>(Decoder& decoder, u32 count) {
  const u32* low = read_plane(decoder, count);
  return {low, read_plane(decoder, count), count};
}

}  // namespace pleat::PLEAT_ISA
