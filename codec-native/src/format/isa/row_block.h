// A block of rows, whole: the top of the row codec.
#pragma once

#include <memory>

#include "format/row_codec.h"

namespace pleat::PLEAT_ISA {

std::unique_ptr<RowCodec> make_row_codec();

}  // namespace pleat::PLEAT_ISA
