// Rows and structs: each field by itself, then what is left of the null bits.
#pragma once

#include "encodings/strings/values.h"

namespace pleat::PLEAT_ISA {

// Writes the rows of a block, which are taken for records whatever they look like. read_values
// reads them.
void write_rows(Encoder& encoder, const Values& rows, Site site);

}  // namespace pleat::PLEAT_ISA
