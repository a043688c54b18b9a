// Pleat's parsers, and libdeflate and ISA-L as Pleat patches them, against zlib.

#define ZLIB_CONST
#include <zlib.h>

#include "codecs/deflate/software.h"
#include "codecs/deflate/streaming_inflater.h"
#include "fuzzer.h"

namespace pleat::test {
namespace {

constexpr size_t kMaxRoom = 1 << 17;
constexpr u32 kAsColumn = 2 << 27;

struct State {
  SoftwareDeflate codec;
  StreamingInflater inflater{};
  GuardedMemory source;
  GuardedMemory target;
};

std::optional<Buffer> by_zlib(Bytes data, size_t room) {
  Buffer out(room + 1);
  z_stream stream{};
  stream.next_in = data.data();
  stream.avail_in = data.size();
  stream.next_out = out.data();
  stream.avail_out = room;
  inflateInit2(&stream, -MAX_WBITS);
  const bool has_ended = inflate(&stream, Z_FINISH) == Z_STREAM_END;
  out.resize(stream.total_out);
  inflateEnd(&stream);
  return has_ended ? std::optional(out) : std::nullopt;
}

std::optional<Buffer> at_once(State& state, Bytes data, size_t room) {
  const MutableBytes out = state.target.take(room);
  const Inflated result = state.codec.decompress(state.source.copy(data), out);
  if (result.status != Status::kOk) return std::nullopt;
  return Buffer(out.begin(), out.begin() + result.produced);
}

std::optional<Buffer> in_parts(State& state, Bytes data, size_t room, size_t step) {
  Buffer raw;
  for (state.inflater.reset(); !state.inflater.finished();) {
    const MutableBytes out = state.target.take(8 * step);
    const Inflated result =
        state.inflater.inflate(state.source.copy(data.first(std::min(data.size(), step))), out);
    if (result.status != Status::kOk || raw.size() + result.produced > room) return std::nullopt;
    if (result.consumed == 0 && result.produced == 0 && !state.inflater.finished()) {
      check(data.empty(), "the inflater goes on while it has input and room");
      return std::nullopt;
    }
    append(raw, out.first(result.produced));
    data = data.subspan(result.consumed);
  }
  return raw;
}

// The decoders accept a few codes that zlib refuses, so only what zlib accepts is compared.
void decode(State& state, Bytes data, size_t room, size_t step) {
  const auto expected = by_zlib(data, room);
  const auto whole = at_once(state, data, room);
  const auto parts = in_parts(state, data, room, step);
  check(!expected || whole == expected, "libdeflate reads what zlib reads");
  check(!expected || parts == expected, "ISA-L reads what zlib reads");
}

Buffer encode(State& state, int level, Bytes raw, bool last, size_t history = 0) {
  const MutableBytes out = state.target.take(max_deflated_size(raw.size() - history));
  const size_t size = state.codec.compress(level, state.source.copy(raw), last, out, history);
  check(size > 0, "a piece fits its stated room");
  return {out.data(), out.data() + size};
}

// Copies, each a little changed.
Buffer repeated(Bytes data, size_t least_size) {
  Buffer raw(data.begin(), data.end());
  while (!data.empty() && raw.size() < least_size) {
    append(raw, data);
    raw.push_back(raw.size());
  }
  return raw;
}

// Each byte picks one of a few values, which the parsers for such data take. They have one width,
// or with 0 as that, several.
Buffer as_column(Bytes data, size_t width) {
  Buffer raw;
  for (const u8 byte : repeated(data, 6000)) {
    raw.push_back(byte % 8 + 'a');
    raw.resize(raw.size() + (width == 0 ? byte % 8 : width - 1), width == 0 ? 'x' : 0);
    if (width == 0) raw.push_back('\n');
  }
  return raw;
}

}  // namespace

std::vector<Buffer> seeds() {
  const auto state = std::make_unique<State>();
  std::vector<Buffer> all;
  for (u32 seed = 0; seed < 44; ++seed) {
    Buffer raw = random_stream(seed, size_t{60} << seed % 7);
    raw.resize(std::min<size_t>(raw.size(), 8000));
    all.push_back(input_of(seed << 1 | 1, raw));
    if (seed % 4 == 2) all.push_back(input_of(kAsColumn | seed << 19 | seed << 1 | 1, raw));
    const int level = static_cast<int>(seed % 11) + kFastLevel;
    all.push_back(input_of(raw.size() << 1 | seed << 26, encode(*state, level, raw, true)));
  }
  return all;
}

void fuzz(u32 choices, Bytes data) {
  static State state;
  const size_t step = 1 + (choices >> 24) * (choices >> 24);
  if (choices % 2 == 0) return decode(state, data, (choices >> 1) % kMaxRoom, step);

  // Now and then enough to pass the end of the window.
  const Buffer raw = choices >> 27 == kAsColumn >> 27
                         ? as_column(data, choices >> 19 & 0xf)
                         : repeated(data, choices >> 27 == 1 ? 70'000 : 0);
  const int level = static_cast<int>((choices >> 1 & 0xff) % 11) + kFastLevel;
  const size_t cut = raw.size() * (choices >> 9 & 0x3ff) / 0x3ff;
  const size_t history = std::min(cut, kMaxHistory);
  Buffer stream = encode(state, level, Bytes(raw).first(cut), false);
  append(stream, encode(state, level, Bytes(raw).subspan(cut - history), true, history));
  check(by_zlib(stream, raw.size()) == raw, "zlib reads the pieces as their input");
  check(at_once(state, stream, raw.size()) == raw, "libdeflate reads them too");
}

}  // namespace pleat::test
