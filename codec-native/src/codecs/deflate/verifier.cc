#include "codecs/deflate/verifier.h"

#include <algorithm>
#include <array>

namespace pleat {
namespace {

// A block starts with three bits: whether it is final, and its type.
constexpr u8 kFinalBit = 0b001;
constexpr u8 kTypeBits = 0b110;
constexpr int kHeaderBits = 3;

// An empty stored block is a header of zero bits, padding to the next byte, and these.
constexpr std::array<u8, 4> kEmptyLengths{0x00, 0x00, 0xFF, 0xFF};
constexpr std::array<u8, 5> kFinalEmptyBlock{kFinalBit, 0x00, 0x00, 0xFF, 0xFF};

void append(std::vector<u8>& to, Bytes bytes) { to.insert(to.end(), bytes.begin(), bytes.end()); }

std::vector<u8> compress_in_software(Bytes raw) {
  std::vector<u8> stream(max_deflated_size(raw.size()));
  stream.resize(SoftwareDeflate().compress(1, raw, true, stream));
  return stream;
}

bool approves(const DeviceLimits& limits, const Task& task, Bytes output) {
  SoftwareDeflate software;
  return !Verifier().piece(software, limits, task, output).empty();
}

}  // namespace

constinit const Referee kSoftwareReferee{compress_in_software, approves};

Bytes Verifier::piece(SoftwareDeflate& software, const DeviceLimits& limits, const Task& task,
                      Bytes output) {
  if (task.last) return decodes_to(software, output, task.input) ? output : Bytes();
  if (limits.always_final) return reopened(software, output, task.input);
  piece_.assign(output.begin(), output.end());
  return if_open(software, task.input);
}

// Makes one final block into an open piece. Unless it is stored, it ends somewhere in its last
// byte, and an empty stored block must follow to reach the next one:
//
//   ... end of block | 000 | padding | 00 00 FF FF
//
// The zeros that pad the last byte may have room for that header. QPL's software path does not say
// where the block ends, so this tries without another byte, and then with one.
Bytes Verifier::reopened(SoftwareDeflate& software, Bytes block, Bytes raw) {
  piece_.assign(block.begin(), block.end());
  piece_.front() &= ~kFinalBit;
  if ((block.front() & kTypeBits) == 0) return if_open(software, raw);

  if (std::countl_zero(block.back()) >= kHeaderBits) {
    append(piece_, kEmptyLengths);
    if (const Bytes piece = if_open(software, raw); !piece.empty()) return piece;
    piece_.resize(block.size());
  }
  piece_.push_back(0);
  append(piece_, kEmptyLengths);
  return if_open(software, raw);
}

// Appends a final block, which a decoder reaches only if the piece has no final block of its own
// and ends on a byte.
Bytes Verifier::if_open(SoftwareDeflate& software, Bytes raw) {
  const size_t size = piece_.size();
  append(piece_, kFinalEmptyBlock);
  return decodes_to(software, piece_, raw) ? Bytes(piece_).first(size) : Bytes();
}

bool Verifier::decodes_to(SoftwareDeflate& software, Bytes stream, Bytes raw) {
  if (decoded_.size() < raw.size()) decoded_.resize(raw.size());
  const Inflated result = software.decompress(stream, {decoded_.data(), raw.size()});
  return result.status == Status::kOk && result.consumed == stream.size() &&
         result.produced == raw.size() && std::equal(raw.begin(), raw.end(), decoded_.begin());
}

}  // namespace pleat
