#include "rows/row_block.h"

namespace pleat::PLEAT_LEVEL {
namespace {

// Leaves every block to the general compressor.
class NoRows final : public RowCodec {
 public:
  Output encode(Bytes input, bool, Compressor) override {
    return {static_cast<u32>(input.size()), {}};
  }
  Status decode(Bytes, MutableBytes, u32) override { return Status::kUnknownMethod; }
};

}  // namespace

std::unique_ptr<RowCodec> make_row_codec(GeneralCodec&) { return std::make_unique<NoRows>(); }

}  // namespace pleat::PLEAT_LEVEL
