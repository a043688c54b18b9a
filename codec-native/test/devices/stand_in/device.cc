#include "device.h"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <cstdlib>
#include <mutex>
#include <vector>

#include "scan/scalar.h"

namespace pleat::stand_in {
namespace {

std::mutex mutex;

// It is never destroyed, because a job may still hang when the process ends.
std::vector<MutableBytes>& hung_rooms() {
  static auto* const rooms = new std::vector<MutableBytes>;
  return *rooms;
}

bool is_hung(MutableBytes room) {
  return std::ranges::any_of(hung_rooms(), [&](MutableBytes other) {
    return room.data() < other.data() + other.size() && other.data() < room.data() + room.size();
  });
}

void wake_hung_jobs() {
  const std::scoped_lock lock(mutex);
  for (const MutableBytes room : hung_rooms()) std::ranges::fill(room, 0xEE);
  hung_rooms().clear();
}

z_stream stream_for(Bytes input, MutableBytes room) {
  z_stream stream{};
  stream.next_in = input.data();
  stream.avail_in = input.size();
  stream.next_out = room.data();
  stream.avail_out = room.size();
  return stream;
}

Result store(const Request& request, Bytes input, size_t block_size) {
  u8* out = request.room.data();
  while (!input.empty()) {
    const auto size = static_cast<u16>(std::min(input.size(), block_size));
    *out = request.last && size == input.size() ? 1 : 0;
    pleat::store<u16>(out + 1, size);
    pleat::store<u16>(out + 3, ~size);
    out = std::ranges::copy(input.first(size), out + 5).out;
    input = input.subspan(size);
  }
  return {Outcome::kDone, static_cast<size_t>(out - request.room.data())};
}

Result compress(const Request& request, Bytes input) {
  z_stream stream = stream_for(input, request.room);
  deflateInit2(&stream, 1, Z_DEFLATED, -request.history_bits, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
  deflate(&stream, request.last ? Z_FINISH : Z_FULL_FLUSH);
  deflateEnd(&stream);
  // IAA, which has the short history, writes a single block.
  const bool has_several_blocks = (request.room.front() & 1) == 0;
  if (request.history_bits < MAX_WBITS && has_several_blocks) return store(request, input, 0xFFFF);
  return {Outcome::kDone, stream.total_out};
}

// As with the real libraries, a stream that is cut short is a success.
Result decompress(const Request& request) {
  z_stream stream = stream_for(request.input, request.room);
  inflateInit2(&stream, -request.history_bits);
  // zlib looks beyond its window within the output of one call, so the calls are short.
  int status = Z_OK;
  while (status == Z_OK) {
    stream.avail_out = std::min<size_t>(256, request.room.size() - stream.total_out);
    status = inflate(&stream, Z_NO_FLUSH);
  }
  Outcome outcome = Outcome::kDone;
  if (status == Z_DATA_ERROR) {
    const bool too_far = std::string_view(stream.msg).ends_with("too far back");
    outcome = too_far ? Outcome::kTooFarBack : Outcome::kError;
  }
  inflateEnd(&stream);
  return {outcome, stream.total_out};
}

Result decode_runs(const Request& request) {
  const scan::Runs runs{request.input.subspan(1), request.input.front(), {0, request.first_value}};
  Result result{Outcome::kDone, 0};
  walk(runs, request.room.size() / request.value_size,
       [&](const scan::Run& run, size_t first, size_t count, size_t /*row*/) {
         for (size_t i = 0; i < count; ++i, result.size += request.value_size) {
           const u32 value = scan::scalar::value_in(runs, run, first + i);
           std::memcpy(&request.room[result.size], &value, request.value_size);
           result.sum += value;
         }
       });
  return result;
}

Result work(const Request& request, Fault fault) {
  if (request.value_size != 0) return decode_runs(request);
  if (!request.compress) return decompress(request);
  if (fault == Fault::kBloated) return store(request, request.input, 100);
  std::vector<u8> input(request.input.begin(), request.input.end());
  if (fault == Fault::kOtherBytes) input.back() ^= 1;
  return compress(request, input);
}

Script* new_script() {
  auto* script = new Script;
  script->wake_hung_jobs = wake_hung_jobs;
  if (const char* text = std::getenv("PLEAT_STAND_IN")) {
    const std::string_view name(text, std::string_view(text).find(' '));
    const auto* found = std::ranges::find(kFaultNames, name);
    if (found == kFaultNames.end()) std::abort();
    script->fault = static_cast<Fault>(found - kFaultNames.begin());
    script->first_faulty = static_cast<int>(std::strtol(text + name.size(), nullptr, 10));
  }
  return script;
}

}  // namespace

Script& script() {
  static Script* const the_script = new_script();
  return *the_script;
}

Fault admit(const Request& request) {
  const std::scoped_lock lock(mutex);
  Script& plan = script();
  const int since = plan.jobs++ - plan.first_faulty;
  const Fault fault = since >= 0 && since < plan.faulty_jobs ? plan.fault.load() : Fault::kNone;
  if (fault == Fault::kBusy || plan.in_flight >= plan.capacity) return Fault::kBusy;
  if (fault == Fault::kNeedsCompany) plan.company = 2;
  if (is_hung(request.room)) ++plan.hung_buffers_reused;
  if (fault == Fault::kHang) {
    hung_rooms().push_back(request.room);
  } else {
    plan.most_in_flight = std::max<int>(plan.most_in_flight, ++plan.in_flight);
  }
  return fault;
}

bool must_wait(const Request& request) {
  const std::scoped_lock lock(mutex);
  return is_hung(request.room) || script().most_in_flight < script().company;
}

Result finish(const Request& request, Fault fault) {
  if (fault == Fault::kHang) return {Outcome::kDone, request.room.size()};
  const Result result = work(request, fault);
  --script().in_flight;
  switch (fault) {
    case Fault::kFailMidway:
      std::ranges::fill(request.room.subspan(result.size / 2), 0xEE);
      return {Outcome::kError, result.size / 2};
    case Fault::kOtherBytes:
      if (!request.compress) request.room.back() ^= 1;
      return result;
    case Fault::kFlippedBit:
      request.room[result.size / 2] ^= 0x10;
      return result;
    case Fault::kShortOutput:
      return {Outcome::kDone, result.size - 2};
    case Fault::kNoOutput:
      return {Outcome::kDone, 0};
    case Fault::kSizeBeyondBuffer:
      return {Outcome::kDone, size_t{1} << 30};
    default:
      return result;
  }
}

}  // namespace pleat::stand_in

pleat::stand_in::Script* stand_in_script() { return &pleat::stand_in::script(); }
