// One value in every row.

#include "encodings/numbers/encodings.h"

namespace pleat::PLEAT_ISA {

void write_constant(Encoder& encoder, u32 value) {
  encoder.tag(value == 0 ? "zero"_tag : "constant"_tag);
  if (value != 0) encoder.out.signed_varint(value);
}

template <>
Column read_column_as<"zero"_tag>(Decoder& decoder, u32 count) {
  return narrow(decoder.zeros, count);
}

template <>
Column read_column_as<"constant"_tag>(Decoder& decoder, u32 count) {
  const u32 value = decoder.in.signed_varint();
  return narrow(decoder.scratch.plane_of(count, [=](size_t /*row*/) { return value; }), count);
}

}  // namespace pleat::PLEAT_ISA
