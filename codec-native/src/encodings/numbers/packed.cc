// A frame of reference: each value as its distance from the least, in few bits.

#include "encodings/numbers/encodings.h"

namespace pleat::PLEAT_LEVEL {
namespace {

// Set in the byte of the width if a shift follows.
constexpr u32 kShifted = 0x80;

}  // namespace

void write_packed(Encoder& encoder, const Profile& profile) {
  const Frame frame = profile.frame;
  encoder.tag(Tag::kPacked);
  encoder.out.byte(frame.shift == 0 ? frame.width : frame.width | kShifted);
  if (frame.shift != 0) encoder.out.byte(frame.shift);
  encoder.out.signed_varint(frame.base);
  pack(profile.lane, profile.count, frame,
       encoder.out.take(packed_size(profile.count, frame.width)));
}

Column read_packed(Decoder& decoder, u32 count) {
  const u32 first = decoder.in.byte();
  const u32 width = first & ~kShifted;
  const u32 shift = first == width ? 0 : decoder.in.byte();
  require(width > 0 && width + shift <= 32);
  const Frame frame{decoder.in.signed_varint(), shift, width};
  u32* lane = decoder.scratch.lane(count);
  unpack(decoder.in.take(packed_size(count, width)), count, frame, lane);
  return narrow(lane, count);
}

}  // namespace pleat::PLEAT_LEVEL
