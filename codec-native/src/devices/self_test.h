// Tries a device that has just been opened against software, in each direction separately.
#pragma once

#include <array>

#include "devices/accelerator.h"

namespace pleat {

// How writing went, and how reading did.
using Startups = std::array<Startup, 2>;

// A detail says what went wrong, and is empty if nothing did.
Startups self_test(Accelerator& accelerator, const Patience& patience, const Referee& referee);

}  // namespace pleat
