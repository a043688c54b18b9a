// A frame of reference for each of a value's four bytes. Four digits take 16 bits, where one frame
// for all would need 28.

#include "encodings/numbers/encodings.h"

namespace pleat::PLEAT_LEVEL {
namespace {

// The bits of a code that belong to one byte.
struct Field {
  u32 shift;
  u32 mask;
};

std::array<Field, 4> fields_of(const ByteFrames& frames) {
  std::array<Field, 4> fields{};
  u32 shift = 0;
  for (size_t i = 0; i < fields.size(); shift += frames.widths[i++]) {
    fields[i] = {shift, (1U << frames.widths[i]) - 1};
  }
  return fields;
}

}  // namespace

ByteFrames byte_frames(const u32* lane, u32 count) {
  const ByteRanges ranges = byte_ranges(lane, count);
  ByteFrames frames{ranges.min, {}};
  for (size_t i = 0; i < 4; ++i) frames.widths[i] = bits_of<u32>(ranges.max[i] - ranges.min[i]);
  return frames;
}

void write_per_byte(Encoder& encoder, const Profile& profile, const ByteFrames& frames) {
  encoder.tag(Tag::kPerByte);
  encoder.out.bytes(frames.bases);
  encoder.out.byte(frames.widths[0] | frames.widths[1] << 4);
  encoder.out.byte(frames.widths[2] | frames.widths[3] << 4);

  const u32* codes = encoder.scratch.lane_of(
      profile.count, [lane = profile.lane, base = std::bit_cast<u32>(frames.bases),
                      fields = fields_of(frames)](size_t row) {
        const u32 bytes = lane[row] - base;
        return (bytes & 0xff) | (bytes >> 8 & 0xff) << fields[1].shift |
               (bytes >> 16 & 0xff) << fields[2].shift | bytes >> 24 << fields[3].shift;
      });
  pack(codes, profile.count, {0, 0, frames.width()},
       encoder.out.take(packed_size(profile.count, frames.width())));
}

Column read_per_byte(Decoder& decoder, u32 count) {
  const u32 base = load<u32>(decoder.in.take(sizeof(u32)));
  const u32 nibbles = load<u16>(decoder.in.take(sizeof(u16)));
  ByteFrames frames{};
  for (size_t i = 0; i < 4; ++i) {
    frames.widths[i] = nibbles >> 4 * i & 0xf;
    require(frames.widths[i] <= 8);
  }
  require(frames.width() > 0);

  u32* lane = decoder.scratch.lane(count);
  unpack(decoder.in.take(packed_size(count, frames.width())), count, {0, 0, frames.width()}, lane);
  for_rows(count, [=, fields = fields_of(frames)](size_t row) {
    const auto byte = [&, code = lane[row]](size_t i) {
      return (code >> fields[i].shift & fields[i].mask) << 8 * i;
    };
    lane[row] = base + (byte(0) | byte(1) | byte(2) | byte(3));
  });
  return narrow(lane, count);
}

}  // namespace pleat::PLEAT_LEVEL
