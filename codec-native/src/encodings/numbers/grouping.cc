#include "encodings/numbers/grouping.h"

#include "encodings/kernels/selection.h"
#include "encodings/numbers/column.h"
#include "encodings/numbers/encodings.h"

namespace pleat::PLEAT_LEVEL {
namespace {

// A collision costs a mispredicted branch each time that its value comes up, so the hash table is
// sparse, as far as the first-level cache allows.
constexpr u32 kSpareSlotBits = 3;
constexpr u32 kMaxSlotBits = 14;
constexpr u32 kMaxEntries = 1U << (kMaxSlotBits - 2);

// Returns the number of groups, or 0 if there are too many.
template <class Number>
[[gnu::noinline]] u32 number_groups(Arena& arena, const Column column, u32 max_entries,
                                    u32* indexes, u32* first_rows) {
  const Arena::Scope scope(arena);
  const u32 slot_bits = std::min(kMaxSlotBits, bits_of(max_entries) + kSpareSlotBits);
  const size_t slot_count = size_t{1} << slot_bits;
  // A slot holds an index plus one. Entry 0, for free slots, is never the value looked for.
  u16* slots = arena.array<u16>(slot_count);
  std::fill_n(slots, slot_count, 0);
  auto* entries = arena.array<Number>(max_entries + 1);

  u32 entry_count = 0;
  for (size_t row = 0; row < column.count; ++row) {
    Number value = column.low[row];
    if constexpr (sizeof(Number) == sizeof(u64)) value = column.wide_at(row);
    size_t slot = (value * 0x9e3779b97f4a7c15U) >> (64 - slot_bits);
    u32 entry = slots[slot];
    while (entry == 0 || entries[entry] != value) [[unlikely]] {
      if (entry != 0) {
        slot = (slot + 1) & (slot_count - 1);
        entry = slots[slot];
        continue;
      }
      if (entry_count == max_entries) return 0;
      first_rows[entry_count] = static_cast<u32>(row);
      entry = ++entry_count;
      slots[slot] = static_cast<u16>(entry);
      entries[entry] = value;
      break;
    }
    indexes[row] = entry - 1;
  }
  return entry_count;
}

// Clamping makes every lookup safe. If it changes an index, the block's checksum tells.
const Key& keep(Arena& kept, Keys& keys, Key key) {
  key.indexes = kept.lane_of(key.count, [from = key.indexes, last = key.entry_count - 1](
                                            size_t row) { return std::min(u32{from[row]}, last); });
  key.earlier = keys.newest;
  key.number = key.earlier == nullptr ? 0 : key.earlier->number + 1;
  keys.newest = &kept.make<Key>(key);
  return *keys.newest;
}

u32 plain_cost(u32 count, u32 entry_count) { return count * bits_of(entry_count - 1); }

// Groups are numbered as they come up, so the indexes of their first rows just count upwards. Split
// off, they cost nothing but the bitmap.
u32 cost_without_first_rows(u32 count, u32 entry_count) {
  return count + 64 + (count - entry_count) * bits_of(entry_count - 1);
}

}  // namespace

std::optional<Key> group_rows(Arena& arena, const Column& column, u32 max_entries) {
  max_entries = std::min(max_entries, kMaxEntries);
  u32* indexes = arena.lane(column.count);
  u32* first_rows = arena.lane(max_entries);
  const auto number = column.is_wide() ? number_groups<u64> : number_groups<u32>;
  const u32 entry_count = number(arena, column, max_entries, indexes, first_rows);
  if (entry_count == 0) return std::nullopt;
  std::fill_n(first_rows + entry_count, kGroup, 0);
  return Key{indexes, column.count, entry_count, first_rows, 0, nullptr};
}

bool decides(const Key& key, const u32* lane) {
  const auto [indexes, count, entry_count, first_rows, number, earlier] = key;
#pragma GCC unroll 4
  for (size_t row = 0; row < count; ++row) {
    if (lane[row] != lane[first_rows[indexes[row]]]) return false;
  }
  return true;
}

const u32* entries_of(Arena& arena, const Key& key, const u32* lane) {
  u32* entries = arena.lane(key.entry_count);
  look_up(lane, key.count, key.first_rows, key.entry_count, entries);
  return entries;
}

void expand_entries(const Key& key, const u32* entries, u32* lane) {
  look_up(entries, key.entry_count, key.indexes, key.count, lane);
}

u32 key_cost(u32 count, u32 entry_count) {
  return std::min(plain_cost(count, entry_count), cost_without_first_rows(count, entry_count));
}

void write_key(Encoder& encoder, const Key& key, Site site) {
  encoder.out.varint(key.entry_count);
  site = Site{site.path}.only(Tag::kRuns, Tag::kDelta, Tag::kSplit);

  const Column indexes = narrow(key.indexes, key.count);
  const u32 split_cost = cost_without_first_rows(key.count, key.entry_count);
  if (split_cost + key.count / 2 < plain_cost(key.count, key.entry_count) &&
      summarize(key.indexes, key.count).runs > key.count - key.count / 4) {
    u8* bits = start_empty_bitmap(encoder.kept, key.count);
    for (u32 entry = 0; entry < key.entry_count; ++entry) mark(bits, key.first_rows[entry]);
    const Limits::Node node(encoder.limits, key.count);
    write_split(encoder, indexes, finish_bitmap(bits, key.count), site);
  } else {
    write_column(encoder, indexes, site);
  }

  Key kept = key;
  kept.first_rows =
      encoder.kept.lane_of(key.entry_count, [rows = key.first_rows](size_t i) { return rows[i]; });
  keep(encoder.kept, encoder.keys, kept);
}

const Key& read_key(Decoder& decoder, u32 count) {
  const u32 entry_count = decoder.in.varint(count);
  require(entry_count > 0);
  const Arena::Scope scope(decoder.scratch);
  return keep(decoder.kept, decoder.keys,
              {read_lane(decoder, count), count, entry_count, nullptr, 0, nullptr});
}

void write_key_reference(Encoder& encoder, const Key& key) {
  encoder.out.byte(encoder.keys.newest->number - key.number);
}

const Key& read_key_reference(Decoder& decoder, u32 count) {
  const u32 age = decoder.in.byte();
  const Key* key = decoder.keys.find(count, [&](const Key& candidate) {
    return decoder.keys.newest->number - candidate.number == age;
  });
  require(key != nullptr);
  return *key;
}

}  // namespace pleat::PLEAT_LEVEL
