#include "codecs/lz4/isa/decoder.h"

#include "codecs/lz4/isa/hash.h"
#include "codecs/lz4/isa/sequence.h"

namespace pleat::PLEAT_LEVEL {
namespace {

using lz4::Job;

// Near its end, a block has room for only one sequence at a time.
HWY_NOINLINE void finish(Job& job, const u8* in, u8* out) {
  using Loop = Copies<16, false>;
  Cursor<Loop, 1> at(job, in, out);
  while (at.has_room() && Loop::step(at)) {
  }
  lz4::finish_carefully(job, at.in, at.out);
}

template <class Loop>
HWY_NOINLINE void decode_from(Job& job, const u8* in, u8* out) {
  Cursor<Loop, 2> at(job, in, out);
  while (at.has_room() && Loop::step(at) && Loop::step(at)) {
  }
  finish(job, at.in, at.out);
}

template <class Loop>
void decode(Job& job) {
  decode_from<Loop>(job, job.data.data(), job.out.data());
}

// Where a sequence starts is known only once the one before it has been loaded, and a near match
// waits for its bytes to be stored. The other block gives the CPU work to do meanwhile.
template <class Loop>
void decode_pair(Job& first, Job& second) {
  Cursor<Loop, 2> a(first, first.data.data(), first.out.data());
  Cursor<Loop, 2> b(second, second.data.data(), second.out.data());
  while (a.has_room() && b.has_room() && Loop::step(a) && Loop::step(b) && Loop::step(a) &&
         Loop::step(b)) {
  }
  decode_from<Loop>(first, a.in, a.out);
  decode_from<Loop>(second, b.in, b.out);
}

template <class Loop>
constexpr lz4::Variant kVariant{decode<Loop>, decode_pair<Loop>};

}  // namespace

constinit const lz4::Kernels kLz4Kernels{
    {kVariant<Copies<8, false>>, kVariant<Copies<8, true>>, kVariant<Copies<16, false>>,
     kVariant<Copies<16, true>>, kVariant<Copies<32, false>>, kVariant<Copies<32, true>>},
    hash_blocks};

}  // namespace pleat::PLEAT_LEVEL
