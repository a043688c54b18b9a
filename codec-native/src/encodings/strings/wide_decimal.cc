// Decimals of more than 18 digits. Spark stores one as BigInteger.toByteArray() does: big-endian
// two's complement, in as few bytes as hold it. Most are a 64-bit number, or, as in Spark's default
// DECIMAL(38, 18), such a number times a power of ten.

#include "encodings/kernels/transpose.h"
#include "encodings/numbers/encodings.h"
#include "encodings/numbers/exact_division.h"
#include "encodings/strings/encodings.h"

namespace pleat::PLEAT_ISA {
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

// Fills `numbers` with the quotients, and returns whether they give every value back.
bool divide_all(const u8* block, const Values values, const Divider divider,
                const ColumnBuffer numbers) {
  for (size_t row = 0; row < values.count; ++row) {
    const Stored bytes = stored_at(block, values, row);
    const i64 number = divider.quotient(number_of(bytes));
    if (stored(divider.product(number)) != bytes) return false;
    numbers.low()[row] = static_cast<u32>(number);
    numbers.high()[row] = static_cast<u32>(number >> 32);
  }
  return true;
}

// Values of one word need no 128-bit arithmetic, so their loops are vectorised.

// The bytes that a signed 64-bit number needs.
u32 size_of(u32 low, u32 high) {
  const u32 sign = 0 - (high >> 31);
  const bool is_long = ((high ^ sign) | (low ^ sign) >> 31) != 0;
  const auto top = static_cast<i32>((is_long ? high : low) ^ sign);
  return (is_long ? 5 : 1) + flag(top >= 0x80) + flag(top >= 0x8000) + flag(top >= 0x800000);
}

bool read_one_word_each(const Encoder& encoder, const Values& values, const ColumnBuffer numbers) {
  const Column words = WordColumns(encoder.scratch, encoder.block, values, 1)[0];
  const u32* sizes = values.sizes;
  u32* padding = encoder.scratch.plane(values.count);
  const Column result = numbers.of_words([=](size_t row) {
    const u64 aligned =
        u64{__builtin_bswap32(words.low[row])} << 32 | __builtin_bswap32(words.high[row]);
    const u64 spare_bits = (64 - 8 * u64{sizes[row]}) % 64;
    const u64 number = aligned >> spare_bits;
    const u64 rest = aligned ^ number << spare_bits;
    padding[row] = static_cast<u32>(rest | rest >> 32);
    const u64 sign = (aligned & u64{1} << 63) >> spare_bits;
    return (number ^ sign) - sign;
  });
  return or_of_rows(values.count, [=](size_t row) {
           return padding[row] | (size_of(result.low[row], result.high[row]) ^ sizes[row]);
         }) == 0;
}

class DecodedDecimals final : public DecodedValues {
 public:
  DecodedDecimals(const u32* sizes, const Column& numbers, i64 power)
      : DecodedValues(sizes, numbers.count), numbers_(numbers), power_(power) {}

  void write(Arena& scratch, u8* block, const u32* offsets) const override {
    const Column numbers = numbers_;
    if (const i64 power = power_; power != 1) {
      for (size_t row = 0; row < numbers.count; ++row) {
        const Stored bytes = stored(i128{static_cast<i64>(numbers.wide_at(row))} * power);
        store(block + offsets[row], std::array{bytes.first, bytes.second});
      }
      return;
    }
    const Arena::Scope scope(scratch);
    const ColumnBuffer words(scratch, numbers.count);
    for_rows(numbers.count,
             [=, sizes = sizes(), low = words.low(), high = words.high()](size_t row) {
               const u64 aligned = numbers.wide_at(row) << (64 - 8 * u64{sizes[row]}) % 64;
               low[row] = __builtin_bswap32(static_cast<u32>(aligned >> 32));
               high[row] = __builtin_bswap32(static_cast<u32>(aligned));
             });
    const std::array<const u32*, 2> planes{words.low(), words.high()};
    planes_to_rows(planes.data(), numbers.count, 1, block, offsets);
  }

 private:
  Column numbers_;
  i64 power_;
};

}  // namespace

template <>
bool try_values<"wide decimal"_tag>(Encoder& encoder, const SizedValues& values, Site site) {
  if (values.min_size == 0 || values.max_size > kMaxSize) return false;
  const ColumnBuffer numbers(encoder.scratch, values.count);
  u32 exponent = 0;
  if (values.max_size <= kWordSize) {
    if (!read_one_word_each(encoder, values, numbers)) return false;
  } else {
    const auto fits = [&](const Divider divider) {
      return divide_all(encoder.block, values, divider, numbers);
    };
    // Each sample may end in one zero more than the others need.
    exponent = common_exponent(encoder.block, values);
    if (exponent == 0) return false;
    if (!fits(Divider(exponent))) {
      --exponent;
      if (!fits(Divider(exponent))) return false;
    }
  }
  encoder.tag("wide decimal"_tag);
  encoder.out.byte(exponent);
  write_column(encoder, numbers.column(true),
               site.within("wide decimal"_tag).without("decimal doubles"_tag));
  return true;
}

template <>
const DecodedValues& read_values_as<"wide decimal"_tag>(Decoder& decoder, u32 count) {
  const i64 power = power_of_ten(decoder.in.byte(kMaxExponent));
  const Column numbers = decoder.widened(read_column(decoder, count));
  u32* sizes = decoder.scratch.plane(count);
  if (power == 1) {
    for_rows(count, [=](size_t row) { sizes[row] = size_of(numbers.low[row], numbers.high[row]); });
  } else {
    for (size_t row = 0; row < count; ++row) {
      sizes[row] = stored(i128{static_cast<i64>(numbers.wide_at(row))} * power).size;
    }
  }
  return decoder.scratch.make<DecodedDecimals>(sizes, numbers, power);
}

}  // namespace pleat::PLEAT_ISA
