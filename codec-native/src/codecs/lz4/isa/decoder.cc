// The fast loops of the LZ4 decoder.

#include "codecs/lz4/isa/hash.h"
#include "codecs/lz4/isa/sequence.h"

namespace pleat::PLEAT_ISA {
namespace {

using lz4::Decoding;

// Near its end, a block has room for only one sequence at a time.
HWY_NOINLINE void finish(Decoding& decoding, const u8* in, u8* out) {
  using Loop = CopyMethod<16, false>;
  Position<Loop, 1> at(decoding, in, out);
  while (at.has_room() && Loop::step(at)) {
  }
  lz4::finish_carefully(decoding, at.in, at.out);
}

template <class Loop>
HWY_NOINLINE void decode_from(Decoding& decoding, const u8* in, u8* out) {
  Position<Loop, 2> at(decoding, in, out);
  while (at.has_room() && Loop::step(at) && Loop::step(at)) {
  }
  finish(decoding, at.in, at.out);
}

template <class Loop>
void decode(Decoding& decoding) {
  decode_from<Loop>(decoding, decoding.data.data(), decoding.out.data());
}

// Where a sequence starts is known only once the one before it has been loaded, and a near match
// waits for its bytes to be stored. The other block gives the CPU work to do meanwhile.
template <class Loop>
void decode_pair(Decoding& first, Decoding& second) {
  Position<Loop, 2> a(first, first.data.data(), first.out.data());
  Position<Loop, 2> b(second, second.data.data(), second.out.data());
  while (a.has_room() && b.has_room() && Loop::step(a) && Loop::step(b) && Loop::step(a) &&
         Loop::step(b)) {
  }
  decode_from<Loop>(first, a.in, a.out);
  decode_from<Loop>(second, b.in, b.out);
}

template <class Loop>
constexpr lz4::Variant kVariant{decode<Loop>, decode_pair<Loop>};

}  // namespace

extern constinit const lz4::Kernels kLz4Kernels{
    {kVariant<CopyMethod<8, false>>, kVariant<CopyMethod<8, true>>, kVariant<CopyMethod<16, false>>,
     kVariant<CopyMethod<16, true>>, kVariant<CopyMethod<32, false>>,
     kVariant<CopyMethod<32, true>>},
    hash_blocks};

}  // namespace pleat::PLEAT_ISA
