// What the two stand-ins share: the work, and its faults.
#pragma once

#include "script.h"

namespace pleat::stand_in {

struct Request {
  bool compress;
  bool last;
  int history_bits;
  Bytes input;
  MutableBytes room;
  // Only for runs, whose input starts with their bit width.
  u32 value_size = 0;
  u32 first_value = 0;
};

enum class Outcome : u8 { kDone, kTooFarBack, kError };

struct Result {
  Outcome outcome;
  size_t size;
  u32 sum = 0;
};

Script& script();

// Takes a job in, and returns its fault. Unless that is kBusy, `finish` must follow.
Fault admit(const Request& request);

// Whether a job that was admitted has yet to wait.
bool must_wait(const Request& request);

Result finish(const Request& request, Fault fault);

}  // namespace pleat::stand_in
