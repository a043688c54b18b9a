// Doubles that were written as decimals, such as 12.34: an integer over a power of ten. The idea is
// from ALP (Afroozeh, Kuffo and Boncz, 2023). Values that do not come back bit for bit are split
// off.

#include "encodings/kernels/marking.h"
#include "encodings/numbers/encodings.h"

namespace pleat::PLEAT_ISA {
namespace {

constexpr std::array kPowersOfTen{1e0, 1e1, 1e2, 1e3,  1e4,  1e5, 1e6,
                                  1e7, 1e8, 1e9, 1e10, 1e11, 1e12};
constexpr u32 kMaxSamples = 16;

// Adding this to a double of less than 2^51 leaves it, rounded, as an integer in the low bits. That
// converts both ways with instructions that every vector unit has.
constexpr double kRounder = 0x1.8p52;
constexpr u64 kRounderBits = std::bit_cast<u64>(kRounder);
constexpr u64 kIntegerLimit = u64{1} << 51;

u64 to_integer(u64 bits, double power) {
  return std::bit_cast<u64>(std::bit_cast<double>(bits) * power + kRounder) - kRounderBits;
}

// A division, since multiplying by the reciprocal rounds twice.
u64 to_double(u64 integer, double power) {
  return std::bit_cast<u64>((std::bit_cast<double>(integer + kRounderBits) - kRounder) / power);
}

// Not zero if `integer` does not stand for `bits`.
u32 misfit(u64 bits, u64 integer, double power) {
  const u64 wrong = (to_double(integer, power) ^ bits) | (integer + kIntegerLimit) >> 52;
  return static_cast<u32>(wrong | wrong >> 32);
}

std::optional<u32> best_exponent(const Column& column) {
  const u32 sample_count = column.count < 4 * kMaxSamples ? kMaxSamples / 2 : kMaxSamples;
  std::array<u64, kMaxSamples> samples;
  for (u32 i = 0; i < sample_count; ++i)
    samples[i] =
        column.wide_at(sample_row(i * (kMaxSamples / sample_count), kMaxSamples, column.count));

  // An exception costs its 64 bits, and a digit costs every value 10/3.
  std::optional<u32> best;
  u32 best_cost = ~0U;
  for (u32 exponent = 0; exponent < kPowersOfTen.size(); ++exponent) {
    const u32 digits_cost = exponent * sample_count * 10 / 3;
    if (digits_cost >= best_cost) break;
    const u32 exceptions = sum_of_rows(sample_count, [&, power = kPowersOfTen[exponent]](size_t i) {
      return flag(misfit(samples[i], to_integer(samples[i], power), power) != 0);
    });
    const u32 cost = digits_cost + 64 * exceptions;
    if (3 * exceptions < sample_count && cost < best_cost) {
      best = exponent;
      best_cost = cost;
    }
  }
  return best;
}

void write_integers(Encoder& encoder, const Column& integers, u32 exponent, Site site) {
  encoder.tag("decimal doubles"_tag);
  encoder.out.byte(exponent);
  write_column(encoder, integers, site);
}

}  // namespace

template <>
bool try_wide<"decimal doubles"_tag>(Encoder& encoder, const Column& column, Site site) {
  const std::optional<u32> exponent = best_exponent(column);
  if (!exponent) return false;
  const double power = kPowersOfTen[*exponent];
  const u32 count = column.count;

  u32* misfits = encoder.scratch.plane(count);
  const Column integers = ColumnBuffer(encoder.scratch, count).of_words([=](size_t row) {
    const u64 integer = to_integer(column.wide_at(row), power);
    misfits[row] = misfit(column.wide_at(row), integer, power);
    return integer;
  });
  site = site.within("decimal doubles"_tag);
  if (or_of_plane(misfits, count) == 0) {
    write_integers(encoder, integers, *exponent, site);
    return true;
  }

  u8* bits = start_bitmap(encoder.kept, count);
  mark_outside(misfits, count, 0, 0, bits);
  const Bitmap exceptions = finish_bitmap(bits, count);
  if (exceptions.marked > count / 2) return false;
  encoder.tag("split"_tag);
  write_bitmap(encoder, exceptions);
  write_column(encoder, select_rows(encoder.scratch, column, exceptions, true), site.at(0));
  const Limits::Node node(encoder.limits, exceptions.unmarked());
  write_integers(encoder, select_rows(encoder.scratch, integers, exceptions, false), *exponent,
                 site);
  return true;
}

template <>
Column read_column_as<"decimal doubles"_tag>(Decoder& decoder, u32 count) {
  const double power = kPowersOfTen[decoder.in.byte(kPowersOfTen.size() - 1)];
  const ColumnBuffer buffer(decoder.scratch, count);
  const Arena::Scope scope(decoder.scratch);
  return buffer.of_words([=, integers = decoder.widened(read_column(decoder, count))](size_t row) {
    return to_double(integers.wide_at(row), power);
  });
}

}  // namespace pleat::PLEAT_ISA
