// The first value, and the step from each to the next: for columns that are sorted, or nearly.

#include "encodings/kernels/prefix_sum.h"
#include "encodings/numbers/encodings.h"

namespace pleat::PLEAT_ISA {

const u32* deltas_of(Arena& arena, const Profile& profile) {
  return arena.plane_of(profile.count - 1, [plane = profile.plane](size_t row) {
    return plane[row + 1] - plane[row];
  });
}

void write_delta(Encoder& encoder, const Profile& profile, const u32* deltas, Site site) {
  encoder.tag("delta"_tag);
  encoder.out.signed_varint(profile.plane[0]);
  write_plane(encoder, deltas, profile.count - 1, site.within("delta"_tag));
}

template <>
Column read_column_as<"delta"_tag>(Decoder& decoder, u32 count) {
  require(count > 0);
  const u32 first = decoder.in.signed_varint();
  u32* plane = decoder.scratch.plane(count);
  const Arena::Scope scope(decoder.scratch);
  prefix_sum(read_plane(decoder, count - 1), count - 1, first, plane);
  return narrow(plane, count);
}

}  // namespace pleat::PLEAT_ISA
