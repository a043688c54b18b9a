// What each fuzzer defines, and what they share.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "support/guarded_memory.h"
#include "support/random_tables.h"

namespace pleat::test {

// Sound inputs to start from.
std::vector<Buffer> seeds();

// Tries one input, which is at least kChoices long. It starts with that many bytes of choices.
inline constexpr size_t kChoices = 4;
void fuzz(u32 choices, Bytes data);

// Ends the program as a finding unless the claim holds.
void check(bool holds, const char* claim);

inline Buffer input_of(u32 choices, Bytes data) {
  Buffer input(kChoices);
  store(input.data(), choices);
  append(input, data);
  return input;
}

}  // namespace pleat::test
