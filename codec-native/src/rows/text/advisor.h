// Decides how each column's text is coded, and keeps the symbol tables.
#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "rows/text/alphabet.h"
#include "rows/text/symbol_text.h"

namespace pleat::PLEAT_LEVEL {

// Text that is left to the general compressor.
struct Pooled {};

using TextCoding = std::variant<Pooled, SymbolText, Alphabet>;

// Training a table takes as long as coding a dozen blocks. So a column starts in the pool, and has
// a review once it has shown enough text: the three codings are compared, and the best stays until
// the next review. Those come rarely, or sooner if the text changes.
class TextAdvisor {
 public:
  void start_block() { ++block_; }

  // The result lies in the encoder's arenas. `text` lies where the pool ends.
  TextCoding code(Encoder& encoder, Bytes text, Site site);

 private:
  static constexpr size_t kColumns = 96;

  struct Advice {
    Tag tag = Tag::kPooledText;
    std::unique_ptr<SymbolTable> table;
    // What the text shrank to at the review, as shares of its size: in the pool, and as codes.
    float pooled_ratio = 1;
    float codes_ratio = 1;
    // In bytes of text. The next review is after `interval`, or `patience` if the text has changed.
    size_t since_review = 0;
    size_t interval = 0;
    size_t patience = 0;
    bool has_changed = false;
    std::vector<u8> sample;
    u64 last_block = 0;
  };

  // Null if all the room is taken by columns that are still in use.
  Advice* advice_for(Site site);
  static bool add_to_sample(Advice& advice, Bytes text);
  static void review(Encoder& encoder, Advice& advice, Bytes text);

  std::array<u32, kColumns> paths_{};
  std::array<Advice, kColumns> advice_;
  u64 block_ = 1;
};

}  // namespace pleat::PLEAT_LEVEL
