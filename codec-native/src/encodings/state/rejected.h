// How the row codec gives up on a block.
#pragma once

#include <exception>

namespace pleat {

// To the decoder it means damage. To the encoder it means that the block is past a limit of the
// format, which is rare. It never leaves the row codec.
struct Rejected : std::exception {};

inline void require(bool condition) {
  if (!condition) [[unlikely]] {
    throw Rejected();
  }
}

}  // namespace pleat
