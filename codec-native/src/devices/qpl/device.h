// IAA, through QPL.
#pragma once

#include "devices/binding/device.h"

namespace pleat::qpl {

// QPL's own automatic path would hide a missing device, so it is one path or the other.
Opened open(const std::string& library_name, bool hardware);

}  // namespace pleat::qpl
