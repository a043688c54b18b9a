#include "rows/text/symbol_table.h"

#include <utility>

#include "rows/state/arena.h"

namespace pleat::PLEAT_LEVEL {
namespace {

// Each match waits for the one before, about 25 cycles. So the text is cut into parts that are
// coded side by side: as many as the registers hold.
constexpr size_t kParts = 6;

struct Part {
  const u8* next;
  const u8* end;
  u8* codes;
  u8* literals;
};

using Parts = std::array<Part, kParts>;

// Codes `steps` symbols of every part. A part's codes are `stride` after the one before's.
template <size_t... kIndexes>
[[gnu::noinline]] void code_in_step(const SymbolTable& table, Parts& parts, size_t steps, u8* used,
                                    std::index_sequence<kIndexes...> /*indexes*/) {
  std::array<const u8*, kParts> next{parts[kIndexes].next...};
  for (size_t step = 0; step < steps; ++step) {
    const auto code_one = [&](const u8*& text, Part& part) {
      const u32 code = table.match(load<u64>(text));
      if (code == kEscape) [[unlikely]] {
        *part.literals++ = *text;
      }
      text += table.size_of(code);
      part.codes[step] = static_cast<u8>(code);
      used[code] = 1;
    };
    (code_one(next[kIndexes], parts[kIndexes]), ...);
  }
  ((parts[kIndexes].next = next[kIndexes], parts[kIndexes].codes += steps), ...);
}

void code_rest(const SymbolTable& table, Part& part, u8* used) {
  auto [next, end, codes, literals] = part;
  while (next < end) {
    const u32 code = table.match(load<u64>(next), end - next);
    if (code == kEscape) *literals++ = *next;
    next += table.size_of(code);
    *codes++ = static_cast<u8>(code);
    used[code] = 1;
  }
  part = {next, end, codes, literals};
}

size_t safe_steps(const Parts& parts) {
  size_t least = ~size_t{0};
  for (const Part& part : parts) least = std::min<size_t>(least, part.end - part.next);
  return least / kWordSize;
}

}  // namespace

void SymbolTable::clear() {
  count_ = 0;
  // Nothing matches a code that has no symbol.
  bytes_.fill(1);
  masks_.fill(0);
  sizes_.fill(1);
  by_one_.fill(kEscape);
  by_three_.fill(kEscape);
}

void SymbolTable::add(Symbol symbol) {
  if (symbol.size != 2) {
    u8& slot = symbol.size == 1 ? by_one_[symbol.bytes] : by_three_[hash_of_three(symbol.bytes)];
    if (slot != kEscape) return;
    slot = static_cast<u8>(count_);
  }
  bytes_[count_] = symbol.bytes;
  masks_[count_] = ~u64{0} >> (64 - 8 * symbol.size);
  sizes_[count_++] = static_cast<u8>(symbol.size);
}

void SymbolTable::finish() {
  for (size_t second = 0; second < 256; ++second) std::ranges::copy(by_one_, &by_two_[second << 8]);
  for (u32 code = 0; code < count_; ++code) {
    if (sizes_[code] == 2) by_two_[bytes_[code]] = static_cast<u8>(code);
  }
}

SymbolText SymbolTable::encode(Arena& arena, Bytes text) const {
  u8* used = arena.array<u8>(256);
  std::fill_n(used, 256, 0);
  u8* codes = arena.bytes(text.size());
  u8* literals = arena.bytes(text.size());

  const auto start_of = [&](size_t part) { return text.size() * part / kParts; };
  Parts parts;
  for (size_t i = 0; i < kParts; ++i) {
    parts[i] = {text.data() + start_of(i), text.data() + start_of(i + 1), codes + start_of(i),
                literals + start_of(i)};
  }
  for (size_t steps = safe_steps(parts); steps > 0; steps = safe_steps(parts)) {
    code_in_step(*this, parts, steps, used, std::make_index_sequence<kParts>());
  }

  u8* codes_end = codes;
  u8* literals_end = literals;
  const auto close_up = [](u8*& end, const u8* from, const u8* to) {
    std::memmove(end, from, to - from);
    end += to - from;
  };
  for (size_t i = 0; i < kParts; ++i) {
    code_rest(*this, parts[i], used);
    close_up(codes_end, codes + start_of(i), parts[i].codes);
    close_up(literals_end, literals + start_of(i), parts[i].literals);
  }
  return {this, {codes, codes_end}, {literals, literals_end}, used};
}

}  // namespace pleat::PLEAT_LEVEL
