// Columns and masks, in the layout of Arrow's value and validity buffers. Nothing need be aligned.
#pragma once

#include "base/bytes.h"

namespace pleat::scan {

// Java knows these numbers.
enum class Type : u8 { kInt8, kInt16, kInt32, kInt64, kFloat32, kFloat64 };
inline constexpr size_t kTypeCount = 6;

constexpr size_t width_of(Type type) {
  return type <= Type::kInt64     ? size_t{1} << static_cast<u32>(type)
         : type == Type::kFloat32 ? 4
                                  : 8;
}

struct ColumnVector {
  Type type;
  u8* data;
  size_t rows;

  [[nodiscard]] size_t width() const { return width_of(type); }
  [[nodiscard]] MutableBytes bytes() const { return {data, rows * width()}; }

  template <class T>
  [[nodiscard]] T get(size_t row) const {
    return load<T>(data + row * sizeof(T));
  }
  template <class T>
  void set(size_t row, T value) const {
    store<T>(data + row * sizeof(T), value);
  }
  [[nodiscard]] ColumnVector from(size_t row) const {
    return {type, data + row * width(), rows - row};
  }
};

// A mask has a bit for each row, the first in the lowest bit of the first byte.
constexpr size_t mask_size(size_t rows) { return (rows + 7) / 8; }
inline bool is_set(const u8* mask, size_t row) { return (mask[row / 8] >> (row % 8) & 1) != 0; }

// Returns work(T()), where T is the unsigned integer as wide as the type.
template <class Work>
auto by_width(Type type, Work work) {
  switch (width_of(type)) {
    case 1:
      return work(u8{0});
    case 2:
      return work(u16{0});
    case 4:
      return work(u32{0});
    default:
      return work(u64{0});
  }
}

// Returns work(T()), where T is the type itself.
template <class Work>
auto by_type(Type type, Work work) {
  switch (type) {
    case Type::kInt8:
      return work(std::int8_t{0});
    case Type::kInt16:
      return work(std::int16_t{0});
    case Type::kInt32:
      return work(i32{0});
    case Type::kInt64:
      return work(i64{0});
    case Type::kFloat32:
      return work(float{0});
    default:
      return work(double{0});
  }
}

}  // namespace pleat::scan
