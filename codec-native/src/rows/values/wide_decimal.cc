// Decimals of more than 18 digits. Spark stores one as BigInteger.toByteArray() does: big-endian
// two's complement, in as few bytes as hold it. Most are a 64-bit number, or, as in Spark's default
// DECIMAL(38, 18), such a number times a power of ten.

#include "rows/columns/encodings.h"
#include "rows/exact_division.h"
#include "rows/values/encodings.h"

namespace pleat::PLEAT_LEVEL {
namespace {

constexpr u32 kMaxSize = 16;
constexpr u32 kMaxExponent = 18;
constexpr u32 kSamples = 12;

constexpr i64 power_of_ten(u32 exponent) {
  return exponent == 0 ? 1 : 10 * power_of_ten(exponent - 1);
}

// A number's bytes as they lie in a row, with their padding.
struct Stored {
  u64 first;
  u64 second;
  u32 size;

  bool operator==(const Stored&) const = default;
};

Stored stored(i64 number) {
  const u32 size = bits_of(static_cast<u64>(number ^ number >> 63)) / 8 + 1;
  return {__builtin_bswap64(static_cast<u64>(number) << (64 - 8 * size)), 0, size};
}

Stored stored(i128 number) {
  const auto magnitude = static_cast<u128>(number ^ number >> 127);
  const auto high = static_cast<u64>(magnitude >> 64);
  const u32 size = (high != 0 ? 64 + bits_of(high) : bits_of(static_cast<u64>(magnitude))) / 8 + 1;
  const u128 aligned = static_cast<u128>(number) << (128 - 8 * size);
  return {__builtin_bswap64(static_cast<u64>(aligned >> 64)),
          __builtin_bswap64(static_cast<u64>(aligned)), size};
}

Stored stored_at(const u8* block, const Values& values, size_t row) {
  const u8* value = block + values.offsets[row];
  const u32 size = values.sizes[row];
  return {load<u64>(value), load<u64>(value + kWordSize) & (0 - u64{flag(size > kWordSize)}), size};
}

i128 number_of(const Stored& bytes) {
  const u128 aligned = u128{__builtin_bswap64(bytes.first)} << 64 | __builtin_bswap64(bytes.second);
  return static_cast<i128>(aligned) >> (128 - 8 * bytes.size);
}

// Divides by a power of ten. The result is right only if there is no remainder and it fits.
class Divider {
 public:
  explicit Divider(u32 exponent)
      : exponent_(exponent),
        power_(power_of_ten(exponent)),
        inverse_(inverse_of(power_ >> exponent)) {}

  [[nodiscard]] i64 quotient(i128 number) const {
    return static_cast<i64>(static_cast<u64>(number >> exponent_) * inverse_);
  }
  [[nodiscard]] i128 product(i64 quotient) const { return i128{quotient} * power_; }

 private:
  u32 exponent_;
  i64 power_;
  u64 inverse_;
};

// The highest exponent that divides the samples.
u32 common_exponent(const u8* block, const Values& values) {
  u32 exponent = kMaxExponent;
  Divider divider(exponent);
  for (u32 i = 0; i < kSamples; ++i) {
    const i128 number = number_of(stored_at(block, values, sample_row(i, kSamples, values.count)));
    while (exponent > 0 && divider.product(divider.quotient(number)) != number) {
      divider = Divider(--exponent);
    }
  }
  return exponent;
}

// Fills `numbers` with to_number(bytes), and returns whether to_bytes gives every value back.
template <class ToNumber, class ToBytes>
bool convert(const u8* block, const Values values, const ColumnBuffer numbers, ToNumber to_number,
             ToBytes to_bytes) {
  for (size_t row = 0; row < values.count; ++row) {
    const Stored bytes = stored_at(block, values, row);
    const i64 number = to_number(bytes);
    if (to_bytes(number) != bytes) return false;
    numbers.low()[row] = static_cast<u32>(number);
    numbers.high()[row] = static_cast<u32>(number >> 32);
  }
  return true;
}

class DecodedDecimals final : public DecodedValues {
 public:
  DecodedDecimals(const u32* sizes, u32 count, const u64* words, bool has_second_words)
      : DecodedValues(sizes, count), words_(words), has_second_words_(has_second_words) {}

  void write(Arena& /*scratch*/, u8* block, const u32* offsets) const override {
    if (has_second_words_) return copy<2>(words_, count(), block, offsets);
    copy<1>(words_, count(), block, offsets);
  }

 private:
  template <size_t kWords>
  static void copy(const u64* words, size_t count, u8* block, const u32* offsets) {
    for (size_t row = 0; row < count; ++row) {
      std::memcpy(block + offsets[row], words + kWords * row, kWords * kWordSize);
    }
  }

  const u64* words_;
  bool has_second_words_;
};

}  // namespace

bool try_wide_decimal(Encoder& encoder, const SizedValues& values, Site site) {
  if (values.min_size == 0 || values.max_size > kMaxSize) return false;
  const ColumnBuffer numbers(encoder.scratch, values.count);
  u32 exponent = 0;
  if (values.max_size <= kWordSize) {
    const auto to_number = [](const Stored& bytes) {
      return static_cast<i64>(__builtin_bswap64(bytes.first)) >> (64 - 8 * bytes.size);
    };
    if (!convert(encoder.block, values, numbers, to_number, [](i64 n) { return stored(n); })) {
      return false;
    }
  } else {
    const auto fits = [&](const Divider divider) {
      return convert(
          encoder.block, values, numbers,
          [=](const Stored& bytes) { return divider.quotient(number_of(bytes)); },
          [=](i64 n) { return stored(divider.product(n)); });
    };
    // Each sample may end in one zero more than the others need.
    exponent = common_exponent(encoder.block, values);
    if (exponent == 0 || !(fits(Divider(exponent)) || fits(Divider(--exponent)))) return false;
  }
  encoder.tag(Tag::kWideDecimal);
  encoder.out.byte(exponent);
  write_column(encoder, numbers.column(true),
               site.within(Tag::kWideDecimal).without(Tag::kDecimalDoubles));
  return true;
}

const DecodedValues& read_wide_decimal(Decoder& decoder, u32 count) {
  const i64 power = power_of_ten(decoder.in.byte(kMaxExponent));
  u32* sizes = decoder.scratch.lane(count);
  u64* words = decoder.scratch.array<u64>(size_t{power == 1 ? 1U : 2U} * count);
  {
    const Arena::Scope scope(decoder.scratch);
    const Column numbers = decoder.widened(read_column(decoder, count));
    for (size_t row = 0; row < count; ++row) {
      const auto number = static_cast<i64>(numbers.wide_at(row));
      const Stored bytes = power == 1 ? stored(number) : stored(i128{number} * power);
      sizes[row] = bytes.size;
      if (power == 1) {
        words[row] = bytes.first;
      } else {
        words[2 * row] = bytes.first;
        words[2 * row + 1] = bytes.second;
      }
    }
  }
  return decoder.scratch.make<DecodedDecimals>(sizes, count, words, power != 1);
}

}  // namespace pleat::PLEAT_LEVEL
