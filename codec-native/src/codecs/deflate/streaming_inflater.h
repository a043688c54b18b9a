// Decodes a raw deflate stream of any size that comes in parts, with ISA-L.
#pragma once

#include <igzip_lib.h>

#include <span>
#include <type_traits>

#include "codecs/deflate/software.h"

namespace pleat {

// It holds no pointer from one call to the next, so it can live in a Java array that moves.
class StreamingInflater {
 public:
  // Starts a stream. It must come first, whatever the memory held.
  void reset() { isal_inflate_init(&state_); }

  // Decodes until the stream ends, `out` is full or `data` is used up. It takes no byte beyond the
  // stream's end, and may scribble on all of `out`.
  Inflated inflate(Bytes data, MutableBytes out);

  // For a stream that is cut short, once inflate() has used up its data. ISA-L decodes up to three
  // symbols at a time, and none of them if the last is incomplete, so it may hold back literals
  // that zlib would give. They go to `out`, and their count is returned.
  static constexpr size_t kMostHeldLiterals = 2;
  [[nodiscard]] size_t held_literals(std::span<u8, kMostHeldLiterals> out) const;

  [[nodiscard]] bool finished() const { return state_.block_state == ISAL_BLOCK_FINISH; }

 private:
  inflate_state state_;
};

static_assert(std::is_trivial_v<StreamingInflater> && alignof(StreamingInflater) <= sizeof(u64));

}  // namespace pleat
