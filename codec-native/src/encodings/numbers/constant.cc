// One value in every row.

#include "encodings/numbers/encodings.h"

namespace pleat::PLEAT_ISA {

void write_constant(Encoder& encoder, u32 value) {
  encoder.tag(value == 0 ? Tag::kZero : Tag::kConstant);
  if (value != 0) encoder.out.signed_varint(value);
}

Column read_constant(Decoder& decoder, u32 count) {
  const u32 value = decoder.in.signed_varint();
  return narrow(decoder.scratch.plane_of(count, [=](size_t /*row*/) { return value; }), count);
}

}  // namespace pleat::PLEAT_ISA
