// Hexadecimal digits. Moving the letters down to just after '9' leaves 16 values a byte.

#include "encodings/numbers/encodings.h"

namespace pleat::PLEAT_ISA {
namespace {

constexpr u32 kEachByte = 0x01010101;
constexpr u32 kLowerCaseGap = 'a' - '9' - 1;
constexpr u32 kUpperCaseGap = 'A' - '9' - 1;

// Letters have bit 6 set, and digits do not.
constexpr u32 close_gap(u32 bytes, u32 gap) { return bytes - (bytes >> 6 & kEachByte) * gap; }

// Every byte is under 0x40. The sum sets bit 6 of those past '9'.
constexpr u32 open_gap(u32 bytes, u32 gap) {
  return bytes + ((bytes + (0x3f - '9') * kEachByte) >> 6 & kEachByte) * gap;
}

// The gap that suits every value, or 0 if neither does or there is no letter.
u32 find_gap(const u32* plane, u32 count) {
  const u32 letters = or_of_rows(
      count, [=](size_t row) { return plane[row] & (plane[row] >> 6 & kEachByte) * 0xff; });
  if (letters == 0) return 0;
  const u32 gap = (letters & ('a' - 'A') * kEachByte) != 0 ? kLowerCaseGap : kUpperCaseGap;
  const u32 misfits = or_of_rows(count, [=](size_t row) {
    const u32 closed = close_gap(plane[row], gap);
    return (closed & 0xc0 * kEachByte) | (open_gap(closed, gap) ^ plane[row]);
  });
  return misfits == 0 ? gap : 0;
}

}  // namespace

bool is_hex(const u32* plane, u32 count) { return find_gap(plane, count) != 0; }

template <>
bool try_narrow<"hex"_tag>(Encoder& encoder, const Profile& profile, Site site) {
  const u32 gap = find_gap(profile.plane, profile.count);
  if (gap == 0) return false;
  encoder.tag("hex"_tag);
  encoder.out.byte(gap);
  const u32* closed = encoder.scratch.plane_of(
      profile.count,
      [gap, plane = profile.plane](size_t row) { return close_gap(plane[row], gap); });
  write_plane(encoder, closed, profile.count, site.within("hex"_tag));
  return true;
}

template <>
Column read_column_as<"hex"_tag>(Decoder& decoder, u32 count) {
  const u32 gap = decoder.in.byte();
  u32* plane = decoder.scratch.plane(count);
  const Arena::Scope scope(decoder.scratch);
  for_rows(count, [=, closed = read_plane(decoder, count)](size_t row) {
    plane[row] = open_gap(closed[row], gap);
  });
  return narrow(plane, count);
}

}  // namespace pleat::PLEAT_ISA
