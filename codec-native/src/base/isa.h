// The instruction sets that the library is compiled for, and the choice among them.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "codecs/lz4/kernels.h"
#include "format/row_codec.h"
#include "scan/kernels.h"

namespace pleat {

// The values of pleat.cpu. Java knows these numbers.
enum class Cpu : u8 { kBaseline = 0, kAvx2 = 1, kAvx512 = 2, kNeon = 3 };
inline constexpr size_t kCpuCount = 4;

// The entry points of the code that is compiled once for each instruction set.
struct Level {
  Cpu cpu;
  u64 (*xxh3)(Bytes bytes);
  std::unique_ptr<RowCodec> (*make_row_codec)(GeneralCodec& general);
  const lz4::Kernels& lz4;
  const scan::Kernels& columns;
};

// The levels that this CPU can run, lowest first.
std::span<const Level* const> supported_levels();

// The highest of those under `ceiling`. A ceiling of another architecture limits nothing, so that
// one setting serves a mixed cluster.
const Level& choose_level(std::optional<Cpu> ceiling);

}  // namespace pleat
