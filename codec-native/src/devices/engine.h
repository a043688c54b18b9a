// An engine is what does a block's work: software, or a device. Java knows these numbers.
#pragma once

#include "base/route.h"

namespace pleat {

// The values of pleat.engine. The two vendors' software paths stand for their devices in tests.
enum class Engine : u8 { kSoftware, kIaa, kQat, kQplSoftware, kQatSoftware, kAuto };
inline constexpr size_t kEngineCount = 5;  // without kAuto

}  // namespace pleat
