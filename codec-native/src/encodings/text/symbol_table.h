// Replaces common runs of 1 to 8 bytes with one-byte codes. The idea is from FSST (Boncz, Neumann
// and Leis, 2020). On short strings of words it is smaller than LZ4 and several times as fast,
// because nothing is searched for and no branch depends on the text.
#pragma once

#include <array>

#include "encodings/kernels/planes.h"

namespace pleat::PLEAT_ISA {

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
  [[nodiscard]] size_t match(u64 word) const {
    const size_t longer = opaque(by_three_[hash_of_three(word)]);
    const size_t shorter = opaque(by_two_[static_cast<u16>(word)]);
    return opaque((word & masks_[longer]) == bytes_[longer] ? longer : shorter);
  }

  // The same, for the last few bytes of a text.
  [[nodiscard]] size_t match(u64 word, size_t bytes_left) const {
    const size_t code = match(word);
    return sizes_[code] <= bytes_left ? code : by_one_[static_cast<u8>(word)];
  }

  // One for kEscape.
  [[nodiscard]] size_t size_of(size_t code) const { return sizes_[code]; }

  // `text` is followed by kSlack bytes.
  SymbolText encode(Arena& arena, Bytes text) const;

 private:
  static constexpr u32 kHashBits = 12;

  // Hides a value from the optimiser. Otherwise it turns the choice in `match` into a branch, which
  // is mispredicted for every third symbol and triples the time.
  static size_t opaque(size_t value) {
    asm("" : "+r"(value));
    return value;
  }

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

inline constexpr u8 kTrainingRounds = 8;
// Training counts pairs of symbols in 16 bits.
inline constexpr size_t kMaxTrainingSample = 0xffff;

// Improves the table for blocks with `text_size` bytes of text like `sample`, which kSlack bytes
// follow. The rounds must come in order.
void train_round(SymbolTable& table, Arena& arena, Bytes sample, u32 round, size_t text_size);

}  // namespace pleat::PLEAT_ISA
