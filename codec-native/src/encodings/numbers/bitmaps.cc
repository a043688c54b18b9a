#include "encodings/numbers/bitmaps.h"

namespace pleat::PLEAT_ISA {
namespace {

// The first byte of a bitmap. From kEarlier on, it names one of the recent bitmaps.
enum Form : u8 { kAllBits = 0, kMarkedRows = 1, kUnmarkedRows = 2, kEarlier = 3 };

// What a listed row costs, in bits, with a little added for the time that it takes.
constexpr u32 kListedRowCost = 10;
constexpr u32 kHeaderCost = 16;

u32 byte_size(u32 count) { return ceil_div(count, 8); }

bool equal(const Bitmap& a, const Bitmap& b) {
  return a.count == b.count && a.marked == b.marked &&
         std::memcmp(a.bits, b.bits, byte_size(a.count)) == 0;
}

void write_list(Writer& out, const Bitmap& bitmap, bool marked) {
  out.byte(marked ? kMarkedRows : kUnmarkedRows);
  out.varint(marked ? bitmap.marked : bitmap.unmarked());
  u32 next = 0;
  for_each_row_with(bitmap, marked, [&](u32 row) {
    out.varint(row - next);
    next = row + 1;
  });
}

void read_list(Reader& in, u8* bits, u32 count, bool marked) {
  std::memset(bits, marked ? 0 : 0xff, byte_size(count));
  u32 next = 0;
  for (u32 left = in.varint(count); left > 0; --left) {
    const u32 row = next + in.varint(count);
    require(row < count);
    bits[row / 8] ^= 1U << row % 8;
    next = row + 1;
  }
}

}  // namespace

u8* start_bitmap(Arena& arena, u32 count) {
  return arena.array<u8>(size_t{count / 64 + 1} * sizeof(u64));
}

u8* start_empty_bitmap(Arena& arena, u32 count) {
  u8* bits = start_bitmap(arena, count);
  std::memset(bits, 0, byte_size(count));
  return bits;
}

Bitmap finish_bitmap(u8* bits, u32 count) {
  u8* last = bits + count / 64 * sizeof(u64);
  const u64 last_word = load<u64>(last) & ((u64{1} << count % 64) - 1);
  store(last, last_word);
  u32 marked = std::popcount(last_word);
  for (const u8* word = bits; word < last; word += sizeof(u64)) {
    marked += std::popcount(load<u64>(word));
  }
  return {bits, count, marked};
}

Bitmap bitmap_of_flags(Arena& arena, const u8* flags, u32 count) {
  u8* bits = start_bitmap(arena, count);
  for (size_t byte = 0; byte < byte_size(count); ++byte) {
    // The product gathers the low bit of each of the eight bytes into the top one.
    bits[byte] = static_cast<u8>(load<u64>(flags + 8 * byte) * 0x0102040810204080U >> 56);
  }
  return finish_bitmap(bits, count);
}

u32 bitmap_cost(u32 count, u32 marked) {
  return kHeaderCost + std::min(count, kListedRowCost * std::min(marked, count - marked));
}

void write_bitmap(Encoder& encoder, const Bitmap& bitmap) {
  for (u32 age = 0; age < encoder.bitmaps.size(); ++age) {
    if (equal(bitmap, encoder.bitmaps.at_age(age))) return encoder.out.byte(kEarlier + age);
  }
  encoder.bitmaps.add(bitmap);
  if (kListedRowCost * std::min(bitmap.marked, bitmap.unmarked()) + 8 < bitmap.count) {
    return write_list(encoder.out, bitmap, bitmap.marked < bitmap.unmarked());
  }
  encoder.out.byte(kAllBits);
  encoder.out.bytes({bitmap.bits, byte_size(bitmap.count)});
}

Bitmap read_bitmap(Decoder& decoder, u32 count) {
  const u32 form = decoder.in.byte(kEarlier + decoder.bitmaps.size() - 1);
  if (form >= kEarlier) {
    const Bitmap& earlier = decoder.bitmaps.at_age(form - kEarlier);
    require(earlier.count == count);
    return earlier;
  }
  u8* bits = start_bitmap(decoder.kept, count);
  if (form == kAllBits) {
    std::memcpy(bits, decoder.in.take(byte_size(count)), byte_size(count));
  } else {
    read_list(decoder.in, bits, count, form == kMarkedRows);
  }
  const Bitmap bitmap = finish_bitmap(bits, count);
  decoder.bitmaps.add(bitmap);
  return bitmap;
}

}  // namespace pleat::PLEAT_ISA
