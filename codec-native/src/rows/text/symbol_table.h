// Replaces common runs of 1 to 8 bytes with one-byte codes. The idea is from FSST (Boncz, Neumann
// and Leis, 2020). On short strings of words it is smaller than LZ4 and several times as fast,
// because nothing is searched for and no branch depends on the text.
#pragma once

#include <array>

#include "rows/lanes.h"

namespace pleat::PLEAT_LEVEL {

class Arena;

// A byte that no symbol covers gets this code, and goes to a list of literals.
inline constexpr u32 kEscape = 255;
inline constexpr u32 kMaxSymbols = kEscape;

struct Symbol {
  // Little-endian, and zero past the size.
  u64 bytes;
  u32 size;

  auto operator<=>(const Symbol&) const = default;
};

class SymbolTable;

// Text as codes. It lies in an arena.
struct SymbolText {
  const SymbolTable* table;
  Bytes codes;
  Bytes literals;
  // For each code, whether it occurs.
  const u8* used;
};

class SymbolTable {
 public:
  SymbolTable() { clear(); }

  // To build a table: clear, add the best symbols first, and finish.
  void clear();
  // Does nothing if a better symbol has taken its place in the index.
  void add(Symbol symbol);
  void finish();

  [[nodiscard]] u32 count() const { return count_; }
  [[nodiscard]] Symbol symbol(u32 code) const { return {bytes_[code], sizes_[code]}; }

  // The code of the longest symbol that `word` starts with.
  [[nodiscard]] u32 match(u64 word) const {
    const size_t longer = by_three_[hash_of_three(word)];
    const u32 shorter = by_two_[static_cast<u16>(word)];
    return __builtin_expect_with_probability((word & masks_[longer]) == bytes_[longer], true, 0.5)
               ? longer
               : shorter;
  }

  // The same, for the last few bytes of a text.
  [[nodiscard]] u32 match(u64 word, size_t bytes_left) const {
    const u32 code = match(word);
    return sizes_[code] <= bytes_left ? code : by_one_[static_cast<u8>(word)];
  }

  // One for kEscape.
  [[nodiscard]] size_t size_of(u32 code) const { return sizes_[code]; }

  // `text` is followed by kSlack bytes.
  SymbolText encode(Arena& arena, Bytes text) const;

 private:
  static constexpr u32 kHashBits = 12;

  static u32 hash_of_three(u64 word) {
    return static_cast<u32>(word) * (0x9e3779b1U << 8) >> (32 - kHashBits);
  }

  u32 count_ = 0;
  std::array<u64, 256> bytes_;
  std::array<u64, 256> masks_;
  std::array<u8, 256> sizes_;
  // Codes by the first bytes of a text. A hash slot holds just one symbol, of three bytes or more.
  std::array<u8, 256> by_one_;
  std::array<u8, size_t{1} << kHashBits> by_three_;
  std::array<u8, size_t{1} << 16> by_two_;
};

// Makes the table that suits `sample`, which kSlack bytes follow.
void train(SymbolTable& table, Arena& arena, Bytes sample);

}  // namespace pleat::PLEAT_LEVEL
