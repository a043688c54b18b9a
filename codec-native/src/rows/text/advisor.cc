#include "rows/text/advisor.h"

namespace pleat::PLEAT_LEVEL {
namespace {

constexpr size_t kKiB = 1024;

// Less text than this cannot pay for a table or an alphabet.
constexpr size_t kMinText = 256;
constexpr size_t kSampleSize = 24 * kKiB;
constexpr size_t kSamplePiece = 256;

// Bytes of a column's text between reviews.
constexpr size_t kShortestInterval = 1024 * kKiB;
constexpr size_t kLongestInterval = 64 * kShortestInterval;

// Symbols and alphabets are so much faster that they may be this much larger than the pool.
constexpr float kAllowance = 1.04F;
// Text that comes out this much larger than expected has changed.
constexpr float kDrift = 1.2F;

float ratio(size_t stored, Bytes text) {
  return static_cast<float>(stored) / static_cast<float>(text.size());
}

}  // namespace

TextAdvisor::Advice& TextAdvisor::advice_for(Site site) {
  size_t index = std::ranges::find(paths_, site.path) - paths_.begin();
  if (index == kColumns) {
    index = std::ranges::min_element(advice_, {}, &Advice::last_use) - advice_.begin();
    paths_[index] = site.path;
    advice_[index] = {};
  }
  advice_[index].last_use = ++uses_;
  return advice_[index];
}

// Takes pieces from all over the text. Returns whether the sample is full.
bool TextAdvisor::add_to_sample(Advice& advice, Bytes text) {
  std::vector<u8>& sample = advice.sample;
  const size_t step = std::max(kSamplePiece, text.size() / (kSampleSize / kSamplePiece / 2));
  for (size_t at = 0; at < text.size() && sample.size() < kSampleSize; at += step) {
    const Bytes piece = text.subspan(at, std::min(kSamplePiece, text.size() - at));
    sample.insert(sample.end(), piece.begin(), piece.end());
  }
  return sample.size() >= kSampleSize;
}

void TextAdvisor::review(Encoder& encoder, Advice& advice, Bytes text) {
  const Arena::Scope scope(encoder.scratch);
  std::vector<u8> sample = std::exchange(advice.sample, {});
  sample.resize(kSampleSize + kSlack);
  auto table = std::make_unique<SymbolTable>();
  train(*table, encoder.scratch, Bytes(sample).first(kSampleSize));

  const MutableBytes spare(encoder.scratch.bytes(text.size()), text.size());
  const float pooled = ratio(encoder.general.compress(encoder.compressor, text, spare).size, text);
  const float symbols = ratio(stored_size(table->encode(encoder.scratch, text)), text);
  const float letters = ratio(alphabet_of(encoder.scratch, text).stored_size(text.size()), text);

  // Text that nothing shrinks passes through the pool fastest.
  const float best = std::min(symbols, letters);
  const bool stays_pooled = best > pooled * kAllowance || best * kAllowance > 1;
  advice.tag = stays_pooled        ? Tag::kPooledText
               : symbols < letters ? Tag::kSymbolText
                                   : Tag::kAlphabetText;
  advice.table = advice.tag == Tag::kSymbolText ? std::move(table) : nullptr;
  advice.expected_ratio = best;
  advice.since_review = 0;
  advice.interval = std::clamp(advice.interval * 4, kShortestInterval, kLongestInterval);
}

TextCoding TextAdvisor::code(Encoder& encoder, Bytes text, Site site) {
  if (text.size() < kMinText) return Pooled();
  Advice& advice = advice_for(site);
  advice.since_review += text.size();
  if (advice.since_review >= advice.interval && add_to_sample(advice, text)) {
    review(encoder, advice, text);
  }

  TextCoding coding = Pooled();
  size_t stored = 0;
  if (advice.tag == Tag::kSymbolText) {
    stored = stored_size(coding.emplace<SymbolText>(advice.table->encode(encoder.scratch, text)));
  } else if (advice.tag == Tag::kAlphabetText) {
    stored = coding.emplace<Alphabet>(alphabet_of(encoder.kept, text)).stored_size(text.size());
  }
  if (ratio(stored, text) > advice.expected_ratio * kDrift) {
    advice.interval = std::min(advice.interval, kShortestInterval);
    return Pooled();
  }
  return stored < text.size() ? coding : Pooled();
}

}  // namespace pleat::PLEAT_LEVEL
