#include "encodings/text/symbol_table.h"

#include <utility>

#include "encodings/kernels/letters.h"
#include "encodings/state/arena.h"
#include "encodings/state/limits.h"

namespace pleat::PLEAT_ISA {
namespace {

// Each match waits for the one before, about 25 cycles. So the text is cut into parts that are
// coded side by side, as many as the registers hold.
constexpr size_t kParts = 8;

struct Part {
  const u8* next;
  const u8* end;
  u8* codes;
  u8* literals;
};

using Parts = std::array<Part, kParts>;

// The room for one part's codes. A constant, so that one register serves all parts.
constexpr size_t kPartRoom = kMaxBlockSize / kParts + 2 * kSlack;
static_assert(kMaxBlockSize % kParts == 0, "the longest part, at one code a byte, must fit");

// Codes `steps` symbols of every part.
template <size_t... kIndexes>
[[gnu::noinline]] void code_in_step(const SymbolTable& table, Parts& parts, size_t steps,
                                    std::index_sequence<kIndexes...> /*indexes*/) {
  std::array<const u8*, kParts> next{parts[kIndexes].next...};
  u8* const end = parts[0].codes + steps;
  for (u8* codes = parts[0].codes; codes != end; ++codes) {
    const auto code_one = [&](size_t part, const u8*& text) {
      const size_t code = table.match(load<u64>(text));
      if (code == kEscape) [[unlikely]] {
        *parts[part].literals++ = *text;
      }
      text += table.size_of(code);
      codes[part * kPartRoom] = static_cast<u8>(code);
    };
    (code_one(kIndexes, next[kIndexes]), ...);
  }
  ((parts[kIndexes].next = next[kIndexes], parts[kIndexes].codes += steps), ...);
}

void code_rest(const SymbolTable& table, Part& part) {
  auto [next, end, codes, literals] = part;
  while (next < end) {
    const size_t code = table.match(load<u64>(next), end - next);
    if (code == kEscape) *literals++ = *next;
    next += table.size_of(code);
    *codes++ = static_cast<u8>(code);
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
  u8* codes = arena.bytes(kParts * kPartRoom);
  u8* literals = arena.bytes(text.size());

  const auto start_of = [&](size_t part) { return text.size() * part / kParts; };
  Parts parts;
  for (size_t i = 0; i < kParts; ++i) {
    parts[i] = {text.data() + start_of(i), text.data() + start_of(i + 1), codes + i * kPartRoom,
                literals + start_of(i)};
  }
  for (size_t steps = safe_steps(parts); steps > 0; steps = safe_steps(parts)) {
    code_in_step(*this, parts, steps, std::make_index_sequence<kParts>());
  }

  u8* codes_end = codes;
  u8* literals_end = literals;
  const auto close_up = [](u8*& end, const u8* from, const u8* to) {
    std::memmove(end, from, to - from);
    end += to - from;
  };
  for (size_t i = 0; i < kParts; ++i) {
    code_rest(*this, parts[i]);
    close_up(codes_end, codes + i * kPartRoom, parts[i].codes);
    close_up(literals_end, literals + start_of(i), parts[i].literals);
  }
  const u8* used = arena.make<ByteTable>(occurring_bytes({codes, codes_end})).data();
  return {this, {codes, codes_end}, {literals, literals_end}, used};
}

}  // namespace pleat::PLEAT_ISA
