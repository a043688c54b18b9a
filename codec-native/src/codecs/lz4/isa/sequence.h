// Decodes one sequence quickly, by reading and writing past its end. lz4/careful.h has the format.
//
// Each function returns false when the next sequence needs more care than it takes, and leaves the
// cursor there.
#pragma once

#include <cstdint>

#include "codecs/lz4/careful.h"
#include "codecs/lz4/isa/match_copy.h"

namespace pleat::PLEAT_ISA {

// How far from the end of the data a sequence must start, and how far one moves a cursor that is
// past its limit: a token, the literals, an offset and a length.
inline constexpr size_t kFewLiterals = lz4::kLongLength - 1;
inline constexpr size_t kInMargin = 32;
inline constexpr size_t kInStride = kFewLiterals + 4;

// x86 has too few registers for two blocks. Left to itself the compiler spills what each sequence
// waits for, which costs a tenth, so the limits are made to stay in memory.
template <class T>
using Limit = std::conditional_t<HWY_ARCH_X86, volatile T, T>;

// A place in a block. From within its limits, kSteps sequences can be decoded with no further
// check. A Loop moves by at most kShort bytes of a match before it checks, and writes kLong.
template <class Loop, size_t kSteps>
struct Position {
  static constexpr size_t kInReserve = kInMargin + (kSteps - 1) * kInStride;
  static constexpr size_t kOutReserve =
      (kSteps - 1) * (kFewLiterals + Loop::kShort) + kFewLiterals + Loop::kLong;

  Position(const lz4::Decoding& decoding, const u8* next_in, u8* next_out)
      : in(next_in),
        out(next_out),
        in_limit(decoding.data.data() + decoding.data.size() -
                 std::min(decoding.data.size(), kInReserve)),
        out_limit(decoding.out.data() + decoding.out.size() -
                  std::min(decoding.out.size(), kOutReserve)),
        window(reinterpret_cast<std::uintptr_t>(decoding.out.data()) - decoding.history),
        token(in < in_limit ? *in : 0) {}

  [[nodiscard]] bool has_room() const {
    if (HWY_UNLIKELY(in >= in_limit)) return false;
    // Two jumps are cheaper than the flags that the compiler would combine.
    asm volatile("");
    return HWY_LIKELY(out < out_limit);
  }

  [[nodiscard]] bool is_too_far(const u8* match) const {
    return reinterpret_cast<std::uintptr_t>(match) < window;
  }

  // Whether a match has room, if one more byte was all of its length.
  [[nodiscard]] bool holds(const u8* from, size_t length) const {
    return length < lz4::kMinMatch + lz4::kLongLength + lz4::kLengthGoesOn &&
           static_cast<ptrdiff_t>(length) <= out_limit - from;
  }

  // A block that ends where a sequence should start is malformed.
  bool refuse() {
    in = in_limit + kInReserve;
    return false;
  }

  const u8* in;
  u8* out;
  Limit<const u8*> in_limit;
  Limit<const u8*> out_limit;
  Limit<std::uintptr_t> window;
  // The byte at `in`. Each sequence waits for it, so the one before loads it as early as it can.
  size_t token;
};

// Where a match starts, which may be outside the block.
HWY_INLINE const u8* match_of(const u8* out, size_t offset) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return reinterpret_cast<const u8*>(reinterpret_cast<std::uintptr_t>(out) - offset);
}

HWY_INLINE bool extend(size_t& length, const u8*& in, const u8* limit) {
  u8 more = 0;
  do {
    if (HWY_UNLIKELY(in >= limit)) return false;
    more = *in++;
    length += more;
  } while (HWY_UNLIKELY(more == lz4::kLengthGoesOn));
  return true;
}

// A sequence of any lengths.
template <bool kShuffle, class Position>
HWY_INLINE bool any_sequence(Position& at) {
  const u8* in = at.in + 1;
  u8* out = at.out;
  const size_t token = at.token;
  size_t literals = token >> 4;
  if (HWY_LIKELY(literals != lz4::kLongLength)) {
    copy<16>(out, in);
  } else {
    if (!extend(literals, in, at.in_limit)) return false;
    const ptrdiff_t room = std::min(at.in_limit - in, at.out_limit - out);
    if (static_cast<ptrdiff_t>(literals) > room) return false;
    copy_until<32>(out, in, out + literals);
  }
  in += literals;
  out += literals;
  const size_t offset = load<u16>(in);
  in += 2;
  const u8* match = match_of(out, offset);
  if (HWY_UNLIKELY(at.is_too_far(match))) return false;
  size_t length = token & lz4::kLongLength;
  if (length == lz4::kLongLength) {
    if (!extend(length, in, at.in_limit)) return false;
    if (static_cast<ptrdiff_t>(length) > at.out_limit - out) return false;
  }
  length += lz4::kMinMatch;
  if (HWY_LIKELY(offset >= length)) {
    copy_until<32>(out, match, out + length);
  } else if (!copy_overlapping<kShuffle>(out, offset, length)) {
    return false;
  }
  at.token = *in;
  at.in = in;
  at.out = out + length;
  return true;
}

// Copies a match that does not overlap itself. A loop's last turn is hard to
// predict, so the bytes up to kAlways are copied whatever the length.
template <size_t kAlways>
HWY_INLINE void copy_long(u8* out, const u8* match, size_t length) {
  copy<kAlways, 32>(out, match);
  if (HWY_UNLIKELY(length > kAlways)) copy_until<32>(out + kAlways, match + kAlways, out + length);
}

// A variant. It copies a short match kWidth bytes at a time: the narrower a load is, the less often
// it waits for the stores just before it. kShuffle is how it repeats a match that overlaps itself.
template <size_t kWidth, bool kShuffle>
struct CopyMethod {
  static constexpr size_t kShort = kWidth == 32 ? 18 : 16;
  static constexpr size_t kLong = kWidth == 8 ? 64 : 32 + 2 * kWidth;

  template <class Position>
  static HWY_INLINE bool step(Position& at) {
    const size_t token = at.token;
    const size_t literals = token >> 4;
    if (HWY_UNLIKELY(literals > kFewLiterals)) return any_sequence<kShuffle>(at);
    copy<16>(at.out, at.in + 1);
    size_t next_token = at.in[literals + 3];
    const u8* in = at.in + literals + 3;
    u8* const out = at.out + literals;
    const size_t offset = load<u16>(at.in + literals + 1);
    const u8* match = match_of(out, offset);
    if (HWY_UNLIKELY(at.is_too_far(match))) return at.refuse();
    size_t length = (token & lz4::kLongLength) + lz4::kMinMatch;
    if (HWY_LIKELY(length <= kShort)) {
      if (HWY_LIKELY(offset >= (kWidth == 8 ? 8 : length))) {
        copy<std::max<size_t>(kWidth, 16), kWidth>(out, match);
      } else if (!copy_overlapping<kShuffle>(out, offset, length)) {
        return at.refuse();
      }
    } else {
      if (length == lz4::kLongLength + lz4::kMinMatch) {
        length += next_token;
        next_token = *++in;
      }
      if (HWY_UNLIKELY(!at.holds(out, length))) return any_sequence<kShuffle>(at);
      if (HWY_LIKELY(offset >= length)) {
        copy_long<kLong>(out, match, length);
      } else if (!copy_overlapping<kShuffle>(out, offset, length)) {
        return at.refuse();
      }
    }
    at.token = next_token;
    at.in = in;
    at.out = out + length;
    return true;
  }
};

}  // namespace pleat::PLEAT_ISA
