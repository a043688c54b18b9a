// A frame of reference for each of a value's four bytes. Four digits take 16 bits, where one for
// all would need 28.

#include "encodings/numbers/encodings.h"

namespace pleat::PLEAT_ISA {
namespace {

// The bits of a code that belong to one byte.
struct Field {
  u32 shift;
  u32 mask;
};

std::array<Field, 4> fields_of(const BytePackings& packings) {
  std::array<Field, 4> fields{};
  u32 shift = 0;
  for (size_t i = 0; i < fields.size(); shift += packings.widths[i++]) {
    fields[i] = {shift, (1U << packings.widths[i]) - 1};
  }
  return fields;
}

}  // namespace

BytePackings byte_packings(const u32* plane, u32 count) {
  const ByteRanges ranges = byte_ranges(plane, count);
  BytePackings packings{ranges.min, {}};
  for (size_t i = 0; i < 4; ++i) packings.widths[i] = bits_of<u32>(ranges.max[i] - ranges.min[i]);
  return packings;
}

void write_per_byte(Encoder& encoder, const Profile& profile, const BytePackings& packings) {
  encoder.tag("per byte"_tag);
  encoder.out.bytes(packings.bases);
  encoder.out.byte(packings.widths[0] | packings.widths[1] << 4);
  encoder.out.byte(packings.widths[2] | packings.widths[3] << 4);

  const u32* codes = encoder.scratch.plane_of(
      profile.count, [plane = profile.plane, base = std::bit_cast<u32>(packings.bases),
                      fields = fields_of(packings)](size_t row) {
        const u32 bytes = plane[row] - base;
        return (bytes & 0xff) | (bytes >> 8 & 0xff) << fields[1].shift |
               (bytes >> 16 & 0xff) << fields[2].shift | bytes >> 24 << fields[3].shift;
      });
  pack(codes, profile.count, {0, 0, packings.width()},
       encoder.out.take(packed_size(profile.count, packings.width())));
}

template <>
Column read_column_as<"per byte"_tag>(Decoder& decoder, u32 count) {
  const u32 base = load<u32>(decoder.in.take(sizeof(u32)));
  const u32 nibbles = load<u16>(decoder.in.take(sizeof(u16)));
  BytePackings packings{};
  for (size_t i = 0; i < 4; ++i) {
    packings.widths[i] = nibbles >> 4 * i & 0xf;
    require(packings.widths[i] <= 8);
  }
  require(packings.width() > 0);

  u32* plane = decoder.scratch.plane(count);
  unpack(decoder.in.take(packed_size(count, packings.width())), count, {0, 0, packings.width()},
         plane);
  for_rows(count, [=, fields = fields_of(packings)](size_t row) {
    const auto byte = [&, code = plane[row]](size_t i) {
      return (code >> fields[i].shift & fields[i].mask) << 8 * i;
    };
    plane[row] = base + (byte(0) | byte(1) | byte(2) | byte(3));
  });
  return narrow(plane, count);
}

}  // namespace pleat::PLEAT_ISA
