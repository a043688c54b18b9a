// A frame of reference: each value as its distance from the least, in few bits.

#include "encodings/numbers/encodings.h"

namespace pleat::PLEAT_ISA {
namespace {

// Set in the byte of the width if a shift follows.
constexpr u32 kShifted = 0x80;

}  // namespace

void write_packed(Encoder& encoder, const Profile& profile) {
  const Packing packing = profile.packing;
  encoder.tag("packed"_tag);
  encoder.out.byte(packing.shift == 0 ? packing.width : packing.width | kShifted);
  if (packing.shift != 0) encoder.out.byte(packing.shift);
  encoder.out.signed_varint(packing.base);
  pack(profile.plane, profile.count, packing,
       encoder.out.take(packed_size(profile.count, packing.width)));
}

template <>
Column read_column_as<"packed"_tag>(Decoder& decoder, u32 count) {
  const u32 first = decoder.in.byte();
  const u32 width = first & ~kShifted;
  const u32 shift = first == width ? 0 : decoder.in.byte();
  require(width > 0 && width + shift <= 32);
  const Packing packing{decoder.in.signed_varint(), shift, width};
  u32* plane = decoder.scratch.plane(count);
  unpack(decoder.in.take(packed_size(count, width)), count, packing, plane);
  return narrow(plane, count);
}

}  // namespace pleat::PLEAT_ISA
