// The first value, and the step from each to the next: for columns that are sorted, or nearly.

#include "encodings/kernels/prefix_sum.h"
#include "encodings/numbers/encodings.h"

namespace pleat::PLEAT_LEVEL {

const u32* deltas_of(Arena& arena, const Profile& profile) {
  return arena.lane_of(profile.count - 1,
                       [lane = profile.lane](size_t row) { return lane[row + 1] - lane[row]; });
}

void write_delta(Encoder& encoder, const Profile& profile, const u32* deltas, Site site) {
  encoder.tag(Tag::kDelta);
  encoder.out.signed_varint(profile.lane[0]);
  write_lane(encoder, deltas, profile.count - 1, site.within(Tag::kDelta));
}

Column read_delta(Decoder& decoder, u32 count) {
  require(count > 0);
  const u32 first = decoder.in.signed_varint();
  u32* lane = decoder.scratch.lane(count);
  const Arena::Scope scope(decoder.scratch);
  prefix_sum(read_lane(decoder, count - 1), count - 1, first, lane);
  return narrow(lane, count);
}

}  // namespace pleat::PLEAT_LEVEL
