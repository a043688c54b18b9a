// Reads bytes and varints that may be damaged.
#pragma once

#include <limits>
#include <utility>

#include "encodings/kernels/planes.h"
#include "encodings/state/rejected.h"

namespace pleat::PLEAT_ISA {

class Reader {
 public:
  Reader() = default;

  // `data` is followed by kSlack bytes.
  explicit Reader(Bytes data) : next_(data.data()), end_(next_ + data.size()) {}

  // The next `size` bytes. The caller may read kSlack past them.
  const u8* take(size_t size) {
    require(size <= static_cast<size_t>(end_ - next_));
    return std::exchange(next_, next_ + size);
  }

  [[nodiscard]] u8 peek() const {
    require(!at_end());
    return *next_;
  }

  u32 byte(u32 max = 0xff) {
    const u32 value = *take(1);
    require(value <= max);
    return value;
  }

  u64 wide_varint() {
    u64 value = 0;
    for (u32 shift = 0;; shift += 7) {
      require(shift < 64);
      const u64 part = byte();
      value |= (part & 0x7f) << shift;
      if (part < 0x80) return value;
    }
  }

  u32 varint(u32 max = std::numeric_limits<u32>::max()) {
    const u64 value = wide_varint();
    require(value <= max);
    return static_cast<u32>(value);
  }

  u32 signed_varint() { return unzigzag(varint()); }

  [[nodiscard]] bool at_end() const { return next_ == end_; }

 private:
  const u8* next_ = nullptr;
  const u8* end_ = nullptr;
};

}  // namespace pleat::PLEAT_ISA
