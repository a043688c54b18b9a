// Each distinct value once, and a key that says which one each row has: a key of its own, or an
// earlier column's. Values are equal if their sizes and their words are, padding included.

#include "rows/kernels/prefix_sum.h"
#include "rows/values/encodings.h"

namespace pleat::PLEAT_LEVEL {
namespace {

constexpr u32 kMinCount = 4;

// Calls visit(a, b) with the offsets of pairs of words, until all of a value is covered. The last
// word stands in for those past it, so short values of any size take the same steps, with no
// branch. An empty value gets one word that is not its own. kMaxSize is a bound on the size, or 0
// for none.
template <size_t kMaxSize, class Visit>
[[gnu::always_inline]] inline void for_word_pairs(size_t size, Visit visit) {
  constexpr size_t kPair = size_t{2} * kWordSize;
  const size_t last = (size - flag(size != 0)) / kWordSize * kWordSize;
  const auto visit_pair = [&](size_t offset) {
    visit(std::min(offset, last), std::min(offset + kWordSize, last));
  };
  visit(0, last);
  if constexpr (kMaxSize > 0) {
    for (size_t offset = kWordSize; offset + kPair < kMaxSize; offset += kPair) visit_pair(offset);
  } else {
    for (size_t offset = kWordSize; offset < last; offset += 2 * kPair) {
      visit_pair(offset);
      visit_pair(offset + kPair);
    }
  }
}

// Both halves of the product, folded together.
u64 mix(u64 a, u64 b) {
  const u128 product = u128{a ^ 0x9e3779b97f4a7c15U} * (b ^ 0xc2b2ae3d27d4eb4fU);
  return static_cast<u64>(product) ^ static_cast<u64>(product >> 64);
}

template <size_t kMaxSize>
void hash_values(const u8* block, const Values values, u32* hashes) {
  for (size_t row = 0; row < values.count; ++row) {
    const u8* value = block + values.offsets[row];
    const size_t size = values.sizes[row];
    u64 hash = size;
    for_word_pairs<kMaxSize>(size, [&](size_t a, size_t b) {
      hash = mix(load<u64>(value + a), load<u64>(value + b) + hash);
    });
    hashes[row] = static_cast<u32>(hash) & (0 - flag(size != 0));
  }
}

// Whether each value equals the first of its group.
template <size_t kMaxSize>
bool groups_are_equal(const u8* block, const Values values, const Key key) {
  for (size_t row = 0; row < values.count; ++row) {
    const size_t first_row = key.first_rows[key.indexes[row]];
    const size_t size = values.sizes[row];
    if (size != values.sizes[first_row]) return false;
    const u8* value = block + values.offsets[row];
    const u8* first = block + values.offsets[first_row];
    u64 difference = 0;
    for_word_pairs<kMaxSize>(size, [&](size_t a, size_t b) {
      difference |= (load<u64>(value + a) ^ load<u64>(first + a)) |
                    (load<u64>(value + b) ^ load<u64>(first + b));
    });
    if (difference != 0 && size != 0) return false;
  }
  return true;
}

// Calls function.operator()<kMaxSize>() with the tightest bound that there is code for.
template <class Function>
auto with_size_bound(const SizedValues& values, Function function) {
  if (values.max_size <= 16) return function.template operator()<16>();
  if (values.max_size <= 32) return function.template operator()<32>();
  if (values.max_size <= 48) return function.template operator()<48>();
  return function.template operator()<0>();
}

bool decides(const Key& key, const u8* block, const SizedValues& values) {
  return with_size_bound(
      values, [&]<size_t kMaxSize> { return groups_are_equal<kMaxSize>(block, values, key); });
}

void write_entries(Encoder& encoder, const Key& key, const Values& values, Site site) {
  const u32* offsets = entries_of(encoder.scratch, key, values.offsets);
  const u32* sizes = entries_of(encoder.scratch, key, values.sizes);
  write_values(encoder, {offsets, sizes, key.entry_count}, site);
}

class DecodedDictionary final : public DecodedValues {
 public:
  DecodedDictionary(const u32* sizes, const Key& key, const DecodedValues& entries)
      : DecodedValues(sizes, key.count), key_(key), entries_(entries) {}

  void write(Arena& scratch, u8* block, const u32* offsets) const override {
    const Arena::Scope scope(scratch);
    const auto padded_sizes = [&](const DecodedValues& values) {
      return scratch.lane_of(
          values.count(), [sizes = values.sizes()](size_t row) { return whole_words(sizes[row]); });
    };
    u32* entry_offsets = scratch.lane(key_.entry_count);
    prefix_sum(padded_sizes(entries_), key_.entry_count, 0, entry_offsets);
    u8* entries = scratch.bytes(entry_offsets[key_.entry_count]);
    entries_.write(scratch, entries, entry_offsets);

    u32* sources = scratch.lane(count());
    expand_entries(key_, entry_offsets, sources);
    scatter_strings(entries, sources, {offsets, padded_sizes(*this), count()},
                    whole_words(max_size()), block);
  }

 private:
  const Key& key_;
  const DecodedValues& entries_;
};

}  // namespace

// Rows are grouped by a hash, as numbers are, and then compared. Two values of one hash are so rare
// that the block just goes without a dictionary.
bool try_value_dictionary(Encoder& encoder, const SizedValues& values, Site site) {
  if (values.count < kMinCount) return false;
  u32* hashes = encoder.scratch.lane(values.count);
  with_size_bound(values,
                  [&]<size_t kMaxSize> { hash_values<kMaxSize>(encoder.block, values, hashes); });

  // Values of one size, or with a structure, have faster and better encodings than text to turn to.
  const bool has_rival = values.has_one_size() || values.all_whole_words;
  const u32 max_entries = has_rival ? values.count / 2 : values.count * 3 / 4;
  const std::optional<Key> key =
      group_rows(encoder.scratch, narrow(hashes, values.count), max_entries);
  if (!key || !decides(*key, encoder.block, values)) return false;

  encoder.tag(Tag::kValueDictionary);
  site = site.within(Tag::kValueDictionary);
  write_key(encoder, *key, site.at(0));
  write_entries(encoder, *key, values, site.without(Tag::kKeyedValues));
  return true;
}

bool try_keyed_values(Encoder& encoder, const SizedValues& values, Site site) {
  const Key* key = encoder.keys.find(values.count, [&](const Key& candidate) {
    return decides(candidate, encoder.block, values);
  });
  if (key == nullptr) return false;
  encoder.tag(Tag::kKeyedValues);
  write_key_reference(encoder, *key);
  write_entries(encoder, *key, values, site.within(Tag::kKeyedValues));
  return true;
}

const DecodedValues& read_value_dictionary(Decoder& decoder, const Key& key) {
  const DecodedValues& entries = read_values(decoder, key.entry_count);
  u32* sizes = decoder.scratch.lane(key.count);
  expand_entries(key, entries.sizes(), sizes);
  return decoder.scratch.make<DecodedDictionary>(sizes, key, entries);
}

}  // namespace pleat::PLEAT_LEVEL
