// Division that is known to leave no remainder, done by multiplying.
#pragma once

#include "base/bytes.h"

namespace pleat::PLEAT_ISA {

// The number that gives 1 when multiplied by `odd`, modulo 2^64 and so modulo 2^32 too. A multiple
// of `odd` times this is their quotient. Anything else gives a number too large to be one.
constexpr u64 inverse_of(u64 odd) {
  // Newton's method: 3 bits are right at first, and each step doubles that.
  u64 inverse = odd;
  for (int step = 0; step < 5; ++step) inverse *= 2 - odd * inverse;
  return inverse;
}

}  // namespace pleat::PLEAT_ISA
