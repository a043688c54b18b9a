// Decides how each column's text is coded, and keeps the symbol tables.
#pragma once

#include <variant>

#include "encodings/text/alphabet.h"
#include "encodings/text/symbol_text.h"

namespace pleat::PLEAT_ISA {

// Text that is left to the general compressor.
struct InBulk {};

using TextCoding = std::variant<InBulk, SymbolText, Alphabet>;

// A column's text starts in the bulk, which is the text that the general compressor gets in one
// call. A review compares that with an alphabet, and once the column has shown enough text to pay
// for it, starts to train a symbol table, a round to a block. The best of the three stays until the
// next review. Those come rarely, or sooner if the text changes.
class TextAdvisor {
 public:
  // The tables will lie in `memory`, which is never scoped.
  explicit TextAdvisor(Arena& memory) : memory_(memory) {}

  static constexpr size_t most_memory() {
    return Arena::footprint(sizeof(TextAdvisor)) + kColumns * Arena::footprint(sizeof(SymbolTable));
  }

  void start_block() { ++block_; }

  // The result lies in the encoder's arenas. `text` lies where the bulk ends.
  TextCoding code(Encoder& encoder, Bytes text, Site site);

 private:
  static constexpr size_t kColumns = 96;

  struct Advice {
    Tag tag = "bulk text"_tag;
    bool has_changed = false;
    u8 reviews = 0;
    // The next round of training, if one is under way.
    u8 round = kTrainingRounds;
    // What the text shrank to at the review, as shares of its size: in the bulk, and as codes.
    float bulk_ratio = 1;
    float codes_ratio = 1;
    // The share that the table in training must stay under.
    float to_beat = 0;
    // In bytes of text. If the text has changed, a review waits only for `patience`.
    size_t since_review = 0;
    size_t patience = 0;
    u64 last_block = 0;
    SymbolTable* table = nullptr;
  };

  // Null if all the room is taken by columns that are still in use.
  Advice* advice_for(Site site);
  static void review(Encoder& encoder, Advice& advice, Bytes text);
  void train(Encoder& encoder, Advice& advice, Bytes text);

  Arena& memory_;
  std::array<u32, kColumns> paths_{};
  std::array<Advice, kColumns> advice_;
  u64 block_ = 1;
};

}  // namespace pleat::PLEAT_ISA
