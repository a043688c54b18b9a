// Each distinct number once, and a key that says which one each row has: a key of its own, or an
// earlier column's.

#include "encodings/numbers/encodings.h"

namespace pleat::PLEAT_LEVEL {
namespace {

constexpr u32 kMaxEntries = 2048;
constexpr u32 kHeaderCost = 48;

// A dictionary is the slowest encoding, both ways. This is what it must save on each row.
constexpr u32 kMinBitsSaved = 2;

void write_entries(Encoder& encoder, const Key& key, const Column& column, Site site) {
  const u32* low = entries_of(encoder.scratch, key, column.low);
  const u32* high = column.is_wide() ? entries_of(encoder.scratch, key, column.high) : nullptr;
  write_column(encoder, {low, high, key.entry_count}, site);
}

}  // namespace

bool try_dictionary(Encoder& encoder, const Column& column, u32 width, u32 rival, Site site) {
  const u32 count = column.count;
  const auto pays = [=](u32 entries) {
    const u32 cost = kHeaderCost + key_cost(count, entries) + entries * width;
    return cost + std::max(kMinBitsSaved * count, rival / 6) <= rival;
  };
  u32 max_entries = std::min(count, kMaxEntries);
  while (max_entries > 1 && !pays(max_entries)) max_entries = max_entries * 3 / 4;
  if (max_entries < 2) return false;

  const std::optional<Key> key = group_rows(encoder.scratch, column, max_entries);
  if (!key) return false;
  encoder.tag(Tag::kDictionary);
  site = site.within(Tag::kDictionary);
  write_key(encoder, *key, site.at(0));
  write_entries(encoder, *key, column, site.without(Tag::kKeyed, Tag::kRuns));
  return true;
}

bool try_keyed(Encoder& encoder, const Column& column, u32 width, Site site) {
  const Key* key = encoder.keys.find(column.count, [&](const Key& candidate) {
    return (column.count - candidate.entry_count) * width > kMinBitsSaved * column.count &&
           decides(candidate, column.low) && (!column.is_wide() || decides(candidate, column.high));
  });
  if (key == nullptr) return false;
  encoder.tag(Tag::kKeyed);
  write_key_reference(encoder, *key);
  write_entries(encoder, *key, column, site.within(Tag::kKeyed));
  return true;
}

Column read_dictionary(Decoder& decoder, const Key& key) {
  const ColumnBuffer buffer(decoder.scratch, key.count);
  const Arena::Scope scope(decoder.scratch);
  return buffer.from(read_column(decoder, key.entry_count),
                     [&](const u32* entries, u32* lane) { expand_entries(key, entries, lane); });
}

}  // namespace pleat::PLEAT_LEVEL
