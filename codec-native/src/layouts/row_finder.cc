#include "layouts/row_finder.h"

#include "layouts/length_search.h"
#include "layouts/record_layout.h"

namespace pleat::PLEAT_ISA {
namespace {

constexpr std::array kLayouts{RowLayout::kShuffle, RowLayout::kSorterSpill,
                              RowLayout::kKeyValueSpill};

// A spill file starts with its number of records.
constexpr u32 kSpillHeaderSize = 4;

// Other data has numbers that look like lengths too, and by chance a few lead to one another. A
// chain of fewer rows than this needs more evidence.
constexpr u32 kConvincingRows = 6;
constexpr u32 kMaxCutRowSize = 1U << 26;

// A chain is used if it covers this share of the block, which bounds how often a byte is looked at.
constexpr u32 kMinShare = 16;

// A search gives up after a few steps, and one more for this many bytes, which keeps it to a small
// share of LZ4's time. If it misses the rows that follow a very long one, the next block starts
// among them.
constexpr u32 kLeastSteps = 96;
constexpr u32 kBytesPerStep = 1024;
constexpr u32 kWordsPerStep = 32;

// Follows lengths from one header to the next.
class Walker {
 public:
  Walker(Arena& arena, Bytes block)
      : arena_(arena),
        block_(block.data()),
        size_(static_cast<u32>(block.size())),
        offsets_(arena.plane(size_ / (kLengthSize + kWordSize))),
        sizes_(arena.plane(size_ / (kLengthSize + kWordSize))) {}

  std::optional<RowChain> chain_at(u32 start) {
    for (const RowLayout layout : kLayouts) {
      const RowChain chain = walk(layout, start);
      steps_ += chain.rows.count + 1;
      if (chain.rows.count > 0 && chain.end - start >= size_ / kMinShare && is_convincing(chain))
        return chain;
    }
    return std::nullopt;
  }

  std::optional<RowChain> search() {
    const u32 end = size_ - std::min(size_, kLengthSize);
    for (u32 at = find_length(block_, 1, end);
         at < end && steps_ < kLeastSteps + size_ / kBytesPerStep;
         at = find_length(block_, at + 1, end)) {
      if (const auto chain = chain_at(at)) return chain;
    }
    return std::nullopt;
  }

 private:
  bool is_convincing(const RowChain& chain) {
    if (chain.rows.count >= kConvincingRows) return true;
    const bool reaches_end = size_ - chain.end <= kLengthSize;
    if (reaches_end && chain.start <= kSpillHeaderSize) return true;
    return (reaches_end || is_cut_row(chain.layout, chain.end)) && are_long_records(chain.rows);
  }

  [[nodiscard]] bool is_cut_row(RowLayout layout, u32 at) const {
    const u32 size = row_size(layout, block_ + at);
    return size % kWordSize == 0 && size < kMaxCutRowSize &&
           at + header_size(layout) + size > size_;
  }

  // Whether they have variable-length values that account for their sizes.
  bool are_long_records(const Values& values) {
    const SizedValues rows = with_size_range(values);
    const WidthGuess guess = guess_width(block_, rows);
    steps_ += guess.found_at_word / kWordsPerStep;
    if (guess.found_at_word >= guess.words) return false;
    steps_ += guess.words / kWordsPerStep;
    const Arena::Scope scope(arena_);
    const std::optional<RecordLayout> layout = find_layout(arena_, block_, rows);
    return layout && layout->is_complete && layout->words * kWordSize < rows.max_size;
  }

  static u32 row_size(RowLayout layout, const u8* header) {
    return load_length(header) - (header_size(layout) - uncounted_size(layout));
  }

  RowChain walk(RowLayout layout, u32 start) {
    switch (layout) {
      case RowLayout::kShuffle:
        return walk<RowLayout::kShuffle>(start);
      case RowLayout::kSorterSpill:
        return walk<RowLayout::kSorterSpill>(start);
      default:
        return walk<RowLayout::kKeyValueSpill>(start);
    }
  }

  template <RowLayout kLayout>
  [[gnu::noinline]] RowChain walk(const u32 start) {
    constexpr size_t kHeader = header_size(kLayout);
    constexpr size_t kPrefetchDistance = 1024;
    const u8* const block = block_;
    const size_t end = size_;
    u32* const offsets = offsets_;
    u32* const sizes = sizes_;
    size_t at = start;
    size_t count = 0;

    const auto add = [&](size_t size) {
      const size_t next = at + kHeader + size;
      if (size % kWordSize != 0 || size == 0 || next > end) return false;
      if constexpr (kLayout == RowLayout::kKeyValueSpill) {
        const u32 key_size = load<u32>(block + at + uncounted_size(kLayout));
        if (key_size % kWordSize != 0 || key_size > size) return false;
      }
      offsets[count] = static_cast<u32>(at + kHeader);
      sizes[count++] = static_cast<u32>(size);
      at = next;
      return true;
    };

    // While lengths repeat, the next header's place does not wait for this one to load.
    if (const size_t first_size = row_size(kLayout, block + at); add(first_size)) {
      const u32 first_length = load<u32>(block + start);
      while (load<u32>(block + at) == first_length && add(first_size)) {
      }
      while (add(row_size(kLayout, block + at))) {
        __builtin_prefetch(block + at + kPrefetchDistance);
        __builtin_prefetch(block + at + kPrefetchDistance + 64);
      }
    }
    return {kLayout, start, static_cast<u32>(at), {offsets, sizes, static_cast<u32>(count)}};
  }

  Arena& arena_;
  const u8* block_;
  u32 size_;
  u32* offsets_;
  u32* sizes_;
  u32 steps_ = 0;
};

}  // namespace

std::optional<RowChain> find_rows(Arena& arena, Bytes block) {
  Walker walker(arena, block);
  std::optional<RowChain> chain = walker.chain_at(0);
  if (!chain) chain = walker.chain_at(kSpillHeaderSize);
  return chain ? chain : walker.search();
}

}  // namespace pleat::PLEAT_ISA
