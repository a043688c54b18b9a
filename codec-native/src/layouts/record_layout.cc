#include "layouts/record_layout.h"

#include "encodings/kernels/summary.h"

namespace pleat::PLEAT_ISA {
namespace {

constexpr u32 kMaxGuesses = 3;

// Goes through the fields in order, with a cursor for each record at the end of its values so far.
class FieldWalk {
 public:
  FieldWalk(Arena& arena, const u8* block, const Values& records, const WordColumns& columns,
            u32 words, FieldKind* kinds)
      : arena_(arena),
        block_(block),
        records_(records),
        columns_(columns),
        kinds_(kinds),
        cursors_(arena.plane_of(records.count, [=](size_t /*row*/) { return words * kWordSize; })),
        next_cursors_(arena.plane(records.count)),
        slot_ends_(arena.plane(records.count)) {}

  void visit(u32 word) {
    const Column field = columns_[word];
    u32 row = 0;
    if (field.high[0] == 0) {
      if (field.low[0] != 0 || or_of_plane(field.high, field.count) == 0) return;
      while (field.high[row] == 0) ++row;
    }
    if (field.high[row] == cursors_[row] && follows(word, cursors_)) return;

    // The field before may have taken more room than its size.
    const u32 before = last_variable_;
    if (before != 0 && field.high[row] == columns_[before].high[row] + kReservedSize &&
        could_be_reserved(before) && follows(word, slot_ends_)) {
      kinds_[before] = FieldKind::kReserved;
    }
  }

  // Whether the values end where the records do.
  bool finish() {
    if (ends_records(cursors_)) return true;
    if (last_variable_ == 0 || !could_be_reserved(last_variable_) || !ends_records(slot_ends_)) {
      return false;
    }
    kinds_[last_variable_] = FieldKind::kReserved;
    return true;
  }

 private:
  // If the field's values start at `cursors` and end within their records, moves past them.
  bool follows(u32 word, const u32* cursors) {
    constexpr u32 kMisfit = 1;
    constexpr u32 kNull = 2;
    const u32 found =
        or_of_rows(records_.count, [cursors, field = columns_[word], lengths = records_.sizes,
                                    next = next_cursors_](size_t row) {
          const u32 size = field.low[row];
          const u32 offset = field.high[row];
          const u32 cursor = cursors[row];
          next[row] = cursor + whole_words(size);
          const u32 misfit = flag(offset != cursor) | flag(size > lengths[row] - cursor);
          return (size | offset) == 0 ? kNull : misfit * kMisfit;
        });
    if ((found & kMisfit) != 0) return false;
    kinds_[word] = (found & kNull) != 0 ? FieldKind::kNullableVariable : FieldKind::kVariable;
    last_variable_ = word;
    std::swap(cursors_, next_cursors_);
    return true;
  }

  // Whether each value of the field could lie in a slot whose other words are zero. Sets
  // slot_ends_.
  bool could_be_reserved(u32 word) {
    const Column field = columns_[word];
    if (kinds_[word] != FieldKind::kVariable) return false;
    const u32 misfits =
        or_of_rows(field.count, [field, lengths = records_.sizes, ends = slot_ends_](size_t row) {
          const u32 end = field.high[row] + kReservedSize;
          ends[row] = end;
          return flag(field.low[row] > kReservedSize) | flag(end > lengths[row]);
        });
    if (misfits != 0) return false;

    const Arena::Scope scope(arena_);
    const u32* offsets = arena_.plane_of(
        field.count,
        [field, starts = records_.offsets](size_t row) { return starts[row] + field.high[row]; });
    const WordColumns slots(arena_, block_, {offsets, field.low, field.count}, 2);
    return or_of_rows(field.count, [field, first = slots[0], second = slots[1]](size_t row) {
             return ((first.low[row] | first.high[row]) & (0 - flag(field.low[row] == 0))) |
                    ((second.low[row] | second.high[row]) &
                     (0 - flag(field.low[row] <= kWordSize)));
           }) == 0;
  }

  bool ends_records(const u32* cursors) const {
    return std::memcmp(cursors, records_.sizes, records_.count * sizeof(u32)) == 0;
  }

  Arena& arena_;
  const u8* block_;
  Values records_;
  WordColumns columns_;
  FieldKind* kinds_;
  u32* cursors_;
  u32* next_cursors_;
  u32* slot_ends_;
  u32 last_variable_ = 0;
};

RecordLayout layout_for(Arena& arena, const u8* block, const SizedValues& records, u32 words) {
  const WordColumns columns(arena, block, records, words);
  auto* kinds = arena.array<FieldKind>(words);
  std::fill_n(kinds, words, FieldKind::kFixed);
  if (records.max_size == words * kWordSize) return {words, columns, kinds, true};

  const Arena::Scope scope(arena);
  FieldWalk walk(arena, block, records, columns, words, kinds);
  for (u32 word = null_words_of(words); word < words; ++word) walk.visit(word);
  const bool is_complete = walk.finish();
  if (!is_complete) std::fill_n(kinds, words, FieldKind::kFixed);
  return {words, columns, kinds, is_complete};
}

}  // namespace

WidthGuess guess_width(const u8* block, const SizedValues& records, u32 after_word) {
  const u32* longest = std::find(records.sizes, records.sizes + records.count, records.max_size);
  const u8* record = block + records.offsets[longest - records.sizes];
  const u32 max_words = std::min(records.min_size / kWordSize, kMaxRecordWords);
  for (u32 word = after_word + 1; word < max_words; ++word) {
    const u64 field = load<u64>(record + size_t{word} * kWordSize);
    const u64 offset = field >> 32;
    const u64 words = offset / kWordSize;
    if (words > word && words <= max_words && offset % kWordSize == 0 &&
        offset + static_cast<u32>(field) <= records.max_size) {
      return {static_cast<u32>(words), word};
    }
  }
  const bool is_all_fixed = records.max_size == max_words * kWordSize;
  return {is_all_fixed ? max_words : 0, max_words};
}

std::optional<RecordLayout> find_layout(Arena& arena, const u8* block, const SizedValues& records) {
  if (records.min_size == 0) return std::nullopt;
  std::optional<RecordLayout> first;
  WidthGuess guess{0, 0};
  for (u32 i = 0; i < kMaxGuesses; ++i) {
    const u32 earlier_words = guess.words;
    guess = guess_width(block, records, guess.found_at_word);
    if (guess.words == 0 || guess.words == earlier_words) break;
    const RecordLayout layout = layout_for(arena, block, records, guess.words);
    if (layout.is_complete) return layout;
    if (!first) first = layout;
  }
  return first;
}

}  // namespace pleat::PLEAT_ISA
