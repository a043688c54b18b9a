// QAT, through QATzip.
#pragma once

#include "devices/binding/device.h"

namespace pleat::qatzip {

// Without a device, each call into QATzip leaks one of the process's 1,024 thread keys. So its
// software path gets only this many calls, and then rests for good.
inline constexpr int kMaxSoftwareCalls = 400;

// Looking for the device can hang, so the first job does it, and answers kAbsent if there is none.
// No other job may follow that answer.
Opened open(const std::string& library_name, bool hardware);

}  // namespace pleat::qatzip
