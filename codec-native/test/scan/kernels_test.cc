// Each instruction set's column kernels against their scalar twins, with every operand beside a
// guard page.

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <functional>

#include "scan/scalar.h"
#include "support/guarded_memory.h"
#include "support/unsafe_rows.h"
#include "support/written_runs.h"

namespace pleat::test {
namespace {

using scan::ColumnVector;
using scan::Type;
namespace scalar = scan::scalar;

constexpr std::array kTypes{Type::kInt8,  Type::kInt16,   Type::kInt32,
                            Type::kInt64, Type::kFloat32, Type::kFloat64};
constexpr int kCases = 200;

class ColumnKernels : public testing::TestWithParam<Isa> {
 protected:
  void for_each_case(const std::function<void(Type, size_t)>& check) {
    for (const Type type : kTypes) {
      for (int i = 0; i < kCases && !HasFailure(); ++i) {
        const size_t rows = i < 70 ? i : random() % 1500;
        SCOPED_TRACE(testing::Message() << rows << " rows of type " << static_cast<int>(type));
        next_memory_ = 0;
        check(type, rows);
      }
    }
  }

  ColumnVector blank(Type type, size_t rows) {
    const MutableBytes bytes = memory_.at(next_memory_++).take(rows * width_of(type));
    std::ranges::fill(bytes, 0xAB);
    return {type, bytes.data(), rows};
  }

  // Any bits, small numbers, and what lies at the edges of the type.
  ColumnVector values(Type type, size_t rows) {
    const ColumnVector column = blank(type, rows);
    const bool is_wild = random() % 2 == 0;
    by_type(type, [&]<class T>(T) {
      using Limits = std::numeric_limits<T>;
      const std::array edges{Limits::lowest(),    Limits::max(),        Limits::infinity(),
                             Limits::quiet_NaN(), static_cast<T>(-0.0), Limits::denorm_min()};
      for (size_t row = 0; row < rows; ++row) {
        const u64 bits = random();
        const auto small = static_cast<T>(static_cast<double>(bits % 2000) / 10 - 100);
        const u64 kind = is_wild ? random() % 4 : 3;
        column.set<T>(row, kind == 0   ? load<T>(&bits)
                           : kind == 1 ? edges[bits % edges.size()]
                                       : small);
      }
    });
    return column;
  }

  const u8* mask(size_t rows) {
    // Bochs compresses bytes and words wrongly under a mask of all ones.
    static const bool is_bochs = std::getenv("PLEAT_IN_BOCHS") != nullptr;
    const u64 percent = std::array{0, 3, 10, 50, 90, 99, 100}[random() % 7];
    const ColumnVector bytes = blank(Type::kInt8, scan::mask_size(rows));
    for (u8& byte : bytes.bytes()) {
      for (int bit = 0; bit < 8; ++bit) byte = byte << 1 | (random() % 100 < percent ? 1 : 0);
      if (is_bochs && byte == 0xFF && (&byte - bytes.data) % 4 == 0) byte = 0xFE;
    }
    return bytes.data;
  }

  i64 some_key(ColumnVector column) {
    if (column.rows == 0) return 0;
    return by_type(column.type, [&]<class T>(T) -> i64 {
      return scalar::key_of(column.get<T>(random() % column.rows));
    });
  }

  const scan::Kernels& kernels = scan::kernels_for(GetParam());
  std::mt19937_64 random{1};  // NOLINT(bugprone-random-generator-seed)

 private:
  std::array<GuardedMemory, 4> memory_;
  size_t next_memory_ = 0;
};

INSTANTIATE_TEST_SUITE_P(OnEachIsa, ColumnKernels,
                         testing::ValuesIn(supported_isas().begin(), supported_isas().end()));

TEST_P(ColumnKernels, FilterKeepsTheMarkedValuesAndStopsWhenFull) {
  for_each_case([&](Type type, size_t rows) {
    const ColumnVector from = values(type, rows);
    const u8* bits = mask(rows);
    const size_t kept = scalar::count(bits, rows);
    EXPECT_EQ(kernels.count(bits, rows), kept);
    const size_t room = random() % 4 == 0 ? kept / 2 : kept;
    const ColumnVector expected = blank(type, room);
    const ColumnVector found = blank(type, room);
    by_width(type, [&]<class T>(T) { scalar::filter<T>(from, bits, expected); });
    kernels.filter(from, bits, found);
    EXPECT_EQ(values_of(found), values_of(expected));
  });
}

TEST_P(ColumnKernels, SpreadFillsTheMarkedRowsWhileValuesLast) {
  for_each_case([&](Type type, size_t rows) {
    const u8* bits = mask(rows);
    const ColumnVector from = values(type, scalar::count(bits, rows) / (random() % 4 == 0 ? 2 : 1));
    const ColumnVector expected = blank(type, rows);
    const ColumnVector found = blank(type, rows);
    by_width(type, [&]<class T>(T) { scalar::spread<T>(from, bits, expected); });
    kernels.spread(from, bits, found);
    EXPECT_EQ(values_of(found), values_of(expected));
  });
}

TEST_P(ColumnKernels, RangeMarksWhatItsTwinDoes) {
  for_each_case([&](Type type, size_t rows) {
    const ColumnVector from = values(type, rows);
    const i64 low = some_key(from);
    const i64 high = random() % 4 == 0 ? low : some_key(from);
    const ColumnVector expected = blank(Type::kInt8, scan::mask_size(rows));
    const ColumnVector found = blank(Type::kInt8, expected.rows);
    by_type(type, [&]<class T>(T) { scalar::range<T>(from, low, high, expected.data); });
    kernels.range(from, low, high, found.data);
    EXPECT_EQ(values_of(found), values_of(expected));
  });
}

TEST_P(ColumnKernels, MemberMarksWhatItsTwinDoes) {
  for_each_case([&](Type type, size_t rows) {
    const ColumnVector from = values(type, rows);
    std::vector<i64> keys(random() % (random() % 2 == 0 ? 6 : 600));
    for (i64& key : keys) key = random() % 3 == 0 ? static_cast<i64>(random()) : some_key(from);
    std::ranges::sort(keys);
    const ColumnVector set{Type::kInt64, reinterpret_cast<u8*>(keys.data()), keys.size()};
    const ColumnVector expected = blank(Type::kInt8, scan::mask_size(rows));
    const ColumnVector found = blank(Type::kInt8, expected.rows);
    by_type(type, [&]<class T>(T) { scalar::member<T>(from, set, expected.data); });
    kernels.member(from, set, found.data);
    EXPECT_EQ(values_of(found), values_of(expected));
  });
}

TEST_P(ColumnKernels, IndexLooksUpAndRefusesAnIndexPastTheEnd) {
  for_each_case([&](Type type, size_t rows) {
    const ColumnVector dictionary =
        values(type, 1 + random() % std::array{8, 70, 255}[random() % 3]);
    const ColumnVector indexes = blank(kTypes[random() % 4], rows);
    const auto set = [&](size_t row, u64 entry) {
      std::memcpy(indexes.from(row).data, &entry, indexes.width());
    };
    const std::vector<u64> entries = values_of(dictionary);
    std::vector<u64> expected;
    for (size_t row = 0; row < rows; ++row) {
      const u64 entry = random() % dictionary.rows;
      set(row, entry);
      expected.push_back(entries[entry]);
    }
    const ColumnVector found = blank(type, rows);
    EXPECT_TRUE(kernels.index(dictionary, indexes, found));
    EXPECT_EQ(values_of(found), expected);
    if (rows == 0) return;
    EXPECT_FALSE(kernels.index({type, dictionary.data, 0}, indexes, found));
    set(random() % rows, random() % 2 == 0 ? dictionary.rows : ~u64{0});
    EXPECT_FALSE(kernels.index(dictionary, indexes, found));
  });
}

TEST_P(ColumnKernels, RunsOfEveryWidthDecodeInPiecesOfAnySize) {
  GuardedMemory source;
  GuardedMemory target;
  for (const Type type : std::span(kTypes).first(4)) {
    for (u32 bit_width = 0; bit_width <= std::min<size_t>(32, 8 * width_of(type)); ++bit_width) {
      SCOPED_TRACE(testing::Message() << bit_width << " bits in " << width_of(type) << " bytes");
      const WrittenRuns written = write_runs(bit_width, 6000, random());
      scan::Runs runs{source.copy(written.bytes), bit_width};
      for (std::span left(written.values); !left.empty();) {
        const size_t rows = std::min<size_t>(left.size(), random() % 900);
        const ColumnVector out{type, target.take(rows * width_of(type)).data(), rows};
        runs.start = kernels.decode(runs, out).value_or(scan::Cursor());
        ASSERT_TRUE(std::ranges::equal(values_of(out), left.first(rows)));
        left = left.subspan(rows);
      }
      EXPECT_FALSE(kernels.decode(runs, {type, target.take(width_of(type)).data(), 1}));
    }
  }
}

TEST_P(ColumnKernels, DamagedRunsFailOrDecodeAsByTheTwin) {
  int failures = 0;
  for_each_case([&](Type type, size_t rows) {
    const u32 bit_width = random() % (std::min<size_t>(32, 8 * width_of(type)) + 1);
    std::vector<u8> bytes = write_runs(bit_width, rows + 1, random()).bytes;
    for (int i = 0; i < 3; ++i) bytes[random() % bytes.size()] = random();
    const ColumnVector data =
        blank(Type::kInt8, bytes.size() - random() % 2 * (random() % bytes.size()));
    std::copy_n(bytes.begin(), data.rows, data.data);
    const scan::Runs runs{data.bytes(), bit_width};
    const ColumnVector expected = blank(type, rows);
    const ColumnVector found = blank(type, rows);
    const auto end = by_width(type, [&]<class T>(T) { return scalar::decode<T>(runs, expected); });
    EXPECT_EQ(kernels.decode(runs, found), end);
    EXPECT_TRUE(!end || values_of(found) == values_of(expected));
    failures += end ? 0 : 1;
  });
  EXPECT_GT(failures, kCases);
}

TEST_P(ColumnKernels, SumsHaveTheTwinsVeryBits) {
  for_each_case([&](Type type, size_t rows) {
    const ColumnVector from = values(type, rows);
    const u8* validity = random() % 3 == 0 ? nullptr : mask(rows);
    const ColumnVector keys = blank(Type::kInt8, rows);
    for (u8& key : keys.bytes()) key = random() % 2 == 0 ? 200 : random();
    scan::SumsByKey expected;
    scan::SumsByKey found;
    const scan::Sum total = by_type(type, [&]<class T>(T) {
      scalar::sum_by_key<T>(keys.data, from, validity, expected);
      return scalar::sum<T>(from, validity);
    });
    kernels.sum_by_key(keys.data, from, validity, found);
    EXPECT_EQ(kernels.sum(from, validity), total);
    EXPECT_TRUE(found == expected);
  });
}

}  // namespace
}  // namespace pleat::test
