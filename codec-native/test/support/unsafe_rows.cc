#include "support/unsafe_rows.h"

#include <algorithm>
#include <iterator>

namespace pleat::test {
namespace {

constexpr size_t whole_words(size_t size) { return (size + 7) / 8 * 8; }

template <class T>
void append_number(Buffer& to, T value) {
  to.resize(to.size() + sizeof value);
  store(&to[to.size() - sizeof value], value);
}

// Appends null bits, a slot for each cell, and the variable-length values.
Buffer with_cells(Buffer out, const std::vector<Cell>& cells, size_t slot_size, bool reserves) {
  const size_t nulls = out.size();
  const size_t slots = nulls + (cells.size() + 63) / 64 * 8;
  out.resize(slots + whole_words(cells.size() * slot_size));
  for (size_t i = 0; i < cells.size(); ++i) {
    const Cell& cell = cells[i];
    const bool is_reserved = reserves && cell.kind == Cell::Kind::kReserved;
    if (cell.is_null) out[nulls + i / 8] |= 1U << i % 8;
    u64 word = cell.word;
    if (is_reserved || (cell.kind != Cell::Kind::kFixed && !cell.is_null)) {
      const size_t offset = out.size();
      word = u64{offset} << 32 | cell.bytes.size();
      append(out, cell.bytes);
      out.resize(is_reserved ? offset + 16 : whole_words(out.size()));
    }
    std::memcpy(&out[slots + i * slot_size], &word, slot_size);
  }
  return out;
}

}  // namespace

Cell number(u64 word) { return {.word = word}; }

Cell binary(Buffer bytes) { return {.kind = Cell::Kind::kVariable, .bytes = std::move(bytes)}; }

Cell text(std::string_view letters) { return binary({letters.begin(), letters.end()}); }

Cell wide_decimal(i128 unscaled) {
  Buffer bytes{static_cast<u8>(unscaled)};
  for (; unscaled < -128 || unscaled > 127; bytes.push_back(static_cast<u8>(unscaled)))
    unscaled >>= 8;
  std::ranges::reverse(bytes);
  return {.kind = Cell::Kind::kReserved, .bytes = bytes};
}

Cell null_like(const Cell& cell) { return {.kind = cell.kind, .is_null = true}; }

Buffer record(const std::vector<Cell>& fields) { return with_cells({}, fields, 8, true); }

Buffer array(const std::vector<Cell>& elements, u32 element_size) {
  Buffer count;
  append_number(count, u64{elements.size()});
  return with_cells(count, elements, element_size, false);
}

Buffer map(const Buffer& keys, const Buffer& values) {
  Buffer out;
  append_number(out, u64{keys.size()});
  append(out, keys);
  append(out, values);
  return out;
}

void append(Buffer& to, Bytes bytes) { std::ranges::copy(bytes, std::back_inserter(to)); }

void append_shuffled(Buffer& stream, const Buffer& row) {
  append_number(stream, __builtin_bswap32(row.size()));
  append(stream, row);
}

void append_spilled(Buffer& stream, u64 prefix, const Buffer& row) {
  append_number(stream, __builtin_bswap32(row.size()));
  append_number(stream, __builtin_bswap64(prefix));
  append(stream, row);
}

void append_spilled(Buffer& stream, u64 prefix, const Buffer& key, const Buffer& value) {
  Buffer both;
  append_number(both, static_cast<u32>(key.size()));
  append(both, key);
  append(both, value);
  append_spilled(stream, prefix, both);
}

}  // namespace pleat::test
