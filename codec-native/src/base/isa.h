// The instruction sets that the library is compiled for, and the choice among them.
//
// The folders named `isa`, and all of encodings/ and layouts/, are compiled once for each
// instruction set, in the namespace pleat::PLEAT_ISA. Portable code reaches them through a table of
// kernels that it picks by Isa.
#pragma once

#include <optional>
#include <span>

#include "base/bytes.h"

namespace pleat {

// The values of pleat.cpu. Java knows these numbers.
enum class Isa : u8 { kBaseline = 0, kAvx2 = 1, kAvx512 = 2, kNeon = 3 };
inline constexpr size_t kIsaCount = 4;

// The instruction sets that this CPU can run, lowest first.
std::span<const Isa> supported_isas();

// The highest of those that does not exceed `ceiling`. A ceiling of another architecture limits
// nothing, so that one setting serves a mixed cluster.
Isa choose_isa(std::optional<Isa> ceiling = std::nullopt);

}  // namespace pleat
