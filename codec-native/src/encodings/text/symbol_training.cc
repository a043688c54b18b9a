// Finds good symbols by rounds. Each codes the sample with the table so far, and keeps those of the
// symbols, and of the pairs of neighbours joined, that cover the most bytes.

#include "encodings/state/arena.h"
#include "encodings/text/symbol_table.h"

namespace pleat::PLEAT_ISA {
namespace {

// Every block stores its symbols, so a rare one costs more than it saves.
constexpr double kMinUsesPerBlock = 2.5;

// A token is a code, or 256 plus a byte that has none.
constexpr size_t kTokens = 512;

struct ScoredSymbol {
  Symbol symbol;
  u32 gain;
};

Symbol symbol_of(const SymbolTable& table, u32 token) {
  return token < 256 ? table.symbol(token) : Symbol{token - 256, 1};
}

Symbol joined(Symbol first, Symbol second) {
  return {first.bytes | second.bytes << 8 * first.size,
          std::min(first.size + second.size, kWordSize)};
}

std::span<const u16> tokenize(const SymbolTable& table, Arena& arena, Bytes sample) {
  u16* tokens = arena.array<u16>(sample.size());
  size_t count = 0;
  for (size_t at = 0; at < sample.size();) {
    const size_t code = table.match(load<u64>(&sample[at]), sample.size() - at);
    tokens[count++] = static_cast<u16>(code == kEscape ? 256 + sample[at] : code);
    at += table.size_of(code);
  }
  return {tokens, count};
}

// Sums the gains of each symbol, which different pairs can spell.
class Candidates {
 public:
  Candidates(Arena& arena, size_t most)
      : list_(arena.array<ScoredSymbol>(most)),
        slot_bits_(bits_of(most)),
        slots_(arena.array<u16>(size_t{1} << slot_bits_)) {
    std::fill_n(slots_, size_t{1} << slot_bits_, 0);
  }

  void add(Symbol symbol, u32 occurrences) {
    // A byte without a symbol costs two, so single bytes are worth more than they cover.
    const u32 gain = occurrences * (symbol.size == 1 ? kSingleByteWeight : symbol.size);
    size_t slot = (symbol.bytes + symbol.size) * 0x9e3779b97f4a7c15U >> (64 - slot_bits_);
    for (; slots_[slot] != 0; slot = (slot + 1) % (size_t{1} << slot_bits_)) {
      if (ScoredSymbol& known = list_[slots_[slot] - 1]; known.symbol == symbol) {
        known.gain += gain;
        return;
      }
    }
    list_[count_++] = {symbol, gain};
    slots_[slot] = static_cast<u16>(count_);
  }

  // Some will find their place in the table's index taken, so there are more than it holds.
  std::span<ScoredSymbol> best_first() {
    const auto is_better = [](const ScoredSymbol& a, const ScoredSymbol& b) {
      return a.gain > b.gain;
    };
    const size_t kept = std::min<size_t>(count_, 2 * kMaxSymbols);
    std::nth_element(list_, list_ + kept, list_ + count_, is_better);
    std::sort(list_, list_ + kept, is_better);
    return {list_, kept};
  }

 private:
  static constexpr u32 kSingleByteWeight = 8;

  ScoredSymbol* list_;
  size_t count_ = 0;
  u32 slot_bits_;
  u16* slots_;
};

void add_tokens(Candidates& candidates, const SymbolTable& table, std::span<const u16> tokens) {
  std::array<u32, kTokens> counts{};
  for (const u16 token : tokens) ++counts[token];
  for (u32 token = 0; token < kTokens; ++token) {
    if (counts[token] != 0) candidates.add(symbol_of(table, token), counts[token]);
  }
}

void add_pairs(Candidates& candidates, const SymbolTable& table, Arena& arena,
               std::span<const u16> tokens) {
  constexpr u32 kMinOccurrences = 2;
  // Only the counts that are used get cleared: all would take longer than the rest of the round.
  u16* counts = arena.array<u16>(kTokens * kTokens);
  const auto count_at = [&](size_t i) -> u16& {
    return counts[tokens[i - 1] * kTokens + tokens[i]];
  };
  for (size_t i = 1; i < tokens.size(); ++i) count_at(i) = 0;
  for (size_t i = 1; i < tokens.size(); ++i) ++count_at(i);
  for (size_t i = 1; i < tokens.size(); ++i) {
    const u32 occurrences = std::exchange(count_at(i), 0);
    if (occurrences < kMinOccurrences) continue;
    const Symbol first = symbol_of(table, tokens[i - 1]);
    if (first.size < kWordSize)
      candidates.add(joined(first, symbol_of(table, tokens[i])), occurrences);
  }
}

}  // namespace

void train_round(SymbolTable& table, Arena& arena, Bytes sample, u32 round, size_t text_size) {
  if (round == 0) {
    table.clear();
    table.finish();
  }
  const Arena::Scope scope(arena);
  const auto tokens = tokenize(table, arena, sample);
  Candidates candidates(arena, kTokens + tokens.size() / 2);
  add_tokens(candidates, table, tokens);
  // A symbol added in the last round would never be tested, so that round only drops symbols.
  if (round + 1 < kTrainingRounds) add_pairs(candidates, table, arena, tokens);

  table.clear();
  for (const ScoredSymbol& candidate : candidates.best_first()) {
    if (table.count() == kMaxSymbols) break;
    const double uses_per_block = static_cast<double>(candidate.gain * text_size) /
                                  static_cast<double>(candidate.symbol.size * sample.size());
    if (candidate.symbol.size == 1 || uses_per_block >= kMinUsesPerBlock) {
      table.add(candidate.symbol);
    }
  }
  table.finish();
}

}  // namespace pleat::PLEAT_ISA
