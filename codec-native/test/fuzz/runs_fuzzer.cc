// The decoder of Parquet's runs and the look-up of its indexes, against their scalar twins.

#include "fuzzer.h"
#include "scan/scalar.h"
#include "support/written_runs.h"

namespace pleat::test {

using scan::ColumnVector;
using scan::Type;

std::vector<Buffer> seeds() {
  std::vector<Buffer> all;
  for (u32 bit_width = 0; bit_width <= scan::kMaxBitWidth; ++bit_width) {
    for (u32 type = 0; type < 4; ++type) {
      all.push_back(input_of(type | bit_width << 2 | 150 << 8 | 200 << 20,
                             write_runs(bit_width, 300, type).bytes));
    }
  }
  return all;
}

void fuzz(u32 choices, Bytes data) {
  static GuardedMemory source;
  static GuardedMemory target;
  static GuardedMemory entries;
  static GuardedMemory found;
  const auto type = static_cast<Type>(choices % 4);
  const size_t width = width_of(type);
  const u32 bit_width = (choices >> 2) % 64 % (std::min<size_t>(32, 8 * width) + 1);
  const size_t rows = choices >> 8 & 0x3ff;
  const auto entry_type = static_cast<Type>(choices >> 18 & 3);
  const size_t entry_count = choices >> 20 & 0x1ff;
  const ColumnVector dictionary{entry_type, entries.take(entry_count * width_of(entry_type)).data(),
                                entry_count};
  for (size_t i = 0; i < dictionary.bytes().size(); ++i) dictionary.data[i] = i * 7 + i / 256;

  scan::Runs runs{source.copy(data), bit_width};
  Buffer twin(rows * width + 1);
  const ColumnVector expected{type, twin.data(), rows};
  for (int piece = 0; piece < 3; ++piece) {
    const auto end =
        by_width(type, [&]<class T>(T) { return scan::scalar::decode<T>(runs, expected); });
    for (const Isa isa : supported_isas()) {
      const ColumnVector out{type, target.take(rows * width).data(), rows};
      check(scan::kernels_for(isa).decode(runs, out) == end,
            "runs end or fail where the twin's do");
      if (!end) continue;
      check(std::ranges::equal(out.bytes(), expected.bytes()), "they hold the twin's values");

      const ColumnVector values{entry_type, found.take(rows * dictionary.width()).data(), rows};
      const std::vector<u64> indexes = values_of(out);
      const bool fits = std::ranges::all_of(indexes, [&](u64 i) { return i < entry_count; });
      check(scan::kernels_for(isa).index(dictionary, out, values) == fits,
            "only sound indexes pass");
      for (size_t row = 0; fits && row < rows; ++row) {
        check(std::memcmp(values.from(row).data, dictionary.from(indexes[row]).data,
                          dictionary.width()) == 0,
              "each index finds its entry");
      }
    }
    if (!end) return;
    runs.start = *end;
  }
}

}  // namespace pleat::test
