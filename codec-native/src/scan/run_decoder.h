// Decodes Parquet's runs on the route's device where that pays, and otherwise in software.
#pragma once

#include "base/route.h"
#include "scan/kernels.h"

namespace pleat::scan {

// A device is offered no fewer rows, because software would finish before it had answered.
inline constexpr size_t kLeastDeviceRows = 4096;

// Gives what Kernels::decode gives, whatever a device does. Throws only std::bad_alloc.
std::optional<Cursor> decode_runs(Route& route, const Kernels& kernels, const Runs& runs,
                                  ColumnVector out);

}  // namespace pleat::scan
