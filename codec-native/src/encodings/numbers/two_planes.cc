// A wide column as two narrow ones.

#include "encodings/numbers/encodings.h"

namespace pleat::PLEAT_LEVEL {

void write_two_lanes(Encoder& encoder, const Column& column, Site site) {
  encoder.tag(Tag::kTwoLanes);
  site = site.within(Tag::kTwoLanes);
  write_lane(encoder, column.low, column.count, site.at(0));
  write_lane(encoder, column.high, column.count, site.at(1));
}

Column read_two_lanes(Decoder& decoder, u32 count) {
  const u32* low = read_lane(decoder, count);
  return {low, read_lane(decoder, count), count};
}

}  // namespace pleat::PLEAT_LEVEL
