// Picks the encoding of a list of values, and finds the decoder for a tag.

#include "encodings/strings/values.h"

#include "encodings/kernels/summary.h"
#include "encodings/kernels/transpose.h"
#include "encodings/strings/encodings.h"

namespace pleat::PLEAT_ISA {
namespace {

// Containers deeper than this in the tree are stored as bytes, which leaves room for their columns.
constexpr u32 kMaxContainerDepth = Limits::kMaxDepth / 4;

// A container is far smaller than its bytes, and most that are none show it at once.
constexpr u32 kLongestContainerPause = 3;

// Planes that are a large power of two apart would share a few sets of the cache. An odd number of
// cache lines avoids that.
size_t stride_for(u32 count) {
  constexpr size_t kLine = 64 / sizeof(u32);
  return ((whole_groups(count) + kGroup + kLine - 1) / kLine | 1) * kLine;
}

void write_as_bytes(Encoder& encoder, const SizedValues& values, Site site) {
  if (!try_text(encoder, values, site)) write_dirty_padding(encoder, values, site);
}

// The first that fits wins.
bool try_structured(Encoder& encoder, const SizedValues& values, Site site) {
  if (values.max_size == 0) return false;
  if (values.has_one_size() && values.max_size <= kWordSize)
    return try_words(encoder, values, site);
  if (values.max_size <= kMaxShortSize) return try_short(encoder, values, site);

  const bool could_nest =
      values.all_whole_words && values.min_size > 0 && encoder.limits.depth() < kMaxContainerDepth;
  const Trials::Place trials =
      encoder.trials.at(site.at(bits_of(values.max_size) * 2 + flag(could_nest)));
  const auto trial = [&](Tag tag, auto attempt, u32 longest_pause = Trials::kUsualPause) {
    const Arena::Scope scope(encoder.scratch);
    return trials.run(site, tag, [&] { return attempt(encoder, values, site); }, longest_pause);
  };
  const auto container = [&](Tag tag, auto attempt) {
    return could_nest && trial(tag, attempt, kLongestContainerPause);
  };
  if (trial(Tag::kSharedValueDictionary, try_shared_value_dictionary) ||
      trial(Tag::kValueDictionary, try_value_dictionary) || container(Tag::kArray, try_array) ||
      container(Tag::kMap, try_map) || container(Tag::kRecord, try_struct) ||
      (values.max_size > kWordSize && trial(Tag::kWideDecimal, try_wide_decimal)) ||
      (values.has_one_size() && trial(Tag::kWords, try_words))) {
    return true;
  }
  trials.won(Tag::kBulkText);
  return false;
}

template <class First>
void write_after_trying(Encoder& encoder, const Values& values, Site site, First first) {
  const Limits::Node node(encoder.limits, values.count);
  const Arena::Scope scope(encoder.scratch);
  encoder.budget.spend(Budget::kValuesWork);
  const SizedValues sized = with_size_range(values);
  if (!first(encoder, sized, site)) write_as_bytes(encoder, sized, site);
}

}  // namespace

DecodedValues::DecodedValues(const u32* sizes, u32 count)
    : sizes_(sizes), count_(count), max_size_(max_of_plane(sizes, count)) {
  require(max_size_ < kMaxBlockSize);
  require(u64{whole_words(max_size_)} * count <= kMaxBlockSize ||
          sum_of_rows(count, [=](size_t row) { return whole_words(sizes[row]); }) <= kMaxBlockSize);
}

SizedValues with_size_range(const Values& values) {
  if (values.count == 0) return {values, 0, 0, true};
  const Summary summary = summarize(values.sizes, values.count);
  return {values, static_cast<u32>(summary.min), static_cast<u32>(summary.max),
          (summary.varying | values.sizes[0]) % kWordSize == 0};
}

Values present_values(Arena& arena, const Values& values, const Bitmap& absent) {
  const auto present = [&](const u32* plane) {
    return select_rows(arena, narrow(plane, values.count), absent, false).low;
  };
  return {present(values.offsets), present(values.sizes), absent.unmarked()};
}

WordColumns::WordColumns(Arena& arena, const u8* block, const Values& values, u32 words)
    : stride_(stride_for(values.count)),
      planes_(arena.array<u32>(stride_ * 2 * (words + words % 2))),
      count_(values.count) {
  rows_to_planes(block, values.offsets, values.count, words, planes_, stride_);
}

void write_values(Encoder& encoder, const Values& values, Site site) {
  write_after_trying(encoder, values, site, try_structured);
}

void write_rows(Encoder& encoder, const Values& rows, Site site) {
  write_after_trying(encoder, rows, site, try_rows);
}

void write_reserved_values(Encoder& encoder, const Values& values, Site site) {
  write_after_trying(encoder, values, site, [](Encoder& e, const SizedValues& v, Site s) {
    return try_wide_decimal(e, v, s) || try_structured(e, v, s);
  });
}

const DecodedValues& read_values(Decoder& decoder, u32 count) {
  const Limits::Node node(decoder.limits, count);
  switch (const Tag tag = decoder.tag()) {
    case Tag::kBulkText:
    case Tag::kSymbolText:
    case Tag::kAlphabetText:
      return read_text(decoder, count, tag);
    case Tag::kShort:
      return read_short(decoder, count);
    case Tag::kWords:
      return read_words(decoder, count);
    case Tag::kWideDecimal:
      return read_wide_decimal(decoder, count);
    case Tag::kDirtyPadding:
      return read_dirty_padding(decoder, count);
    case Tag::kValueDictionary:
      return read_value_dictionary(decoder, read_grouping(decoder, count));
    case Tag::kSharedValueDictionary:
      return read_value_dictionary(decoder, read_grouping_reference(decoder, count));
    case Tag::kRecord:
    case Tag::kRecordWithTail:
      return read_record(decoder, count, tag == Tag::kRecordWithTail);
    case Tag::kArray:
      return read_array(decoder, count);
    case Tag::kMap:
      return read_map(decoder, count);
    default:
      throw Rejected();
  }
}

}  // namespace pleat::PLEAT_ISA
