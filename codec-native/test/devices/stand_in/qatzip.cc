// A stand-in for QATzip with a QAT behind it. Its calls block.

#include <cstdlib>
#include <thread>

#include "device.h"
#include "devices/qatzip/abi.h"

namespace pleat::stand_in {
namespace {

constexpr int kHistoryBits = 15;

// The first opaque word of a session.
enum class State : u8 { kClosed, kOpen, kSpoiled };

State state_of(const qatzip::Session* session) { return static_cast<State>(session->opaque[0]); }
void set_state(qatzip::Session* session, State state) {
  session->opaque[0] = static_cast<u64>(state);
}

bool has_backup(const qatzip::Session* session) { return session->opaque[1] != 0; }

int run(qatzip::Session* session, const Request& request, u32* output_size) {
  // The real one would write a format of its own, or go on with the stream before.
  if (state_of(session) != State::kOpen) std::abort();
  // Before 1.3 the device gets no raw deflate to decode. With no backup, 1.2 then fails, but 1.1
  // uses zlib anyway, as it also does when it cannot lock memory for the device.
  const Fault version = script().fault;
  const bool is_old = version == Fault::kQatzip11 || version == Fault::kQatzip12;
  const bool in_zlib = version == Fault::kQatzip11WithoutMemory || (is_old && !request.compress);
  if (in_zlib && version == Fault::kQatzip12 && !has_backup(session)) return qatzip::kFailure;
  const Fault fault = admit(request);
  if (fault == Fault::kBusy) return qatzip::kNoFreeInstance;
  if (in_zlib) {
    ++script().jobs_in_zlib;
  } else {
    session->call_status = qatzip::kOk;
  }
  while (must_wait(request)) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  const Result result = finish(request, fault);
  *output_size = result.size;
  if (result.outcome != Outcome::kDone ||
      (!request.compress && result.size != request.room.size())) {
    set_state(session, State::kSpoiled);
  }
  return result.outcome == Outcome::kDone ? qatzip::kOk : qatzip::kBadData;
}

}  // namespace

#pragma GCC visibility push(default)
// NOLINTBEGIN(readability-identifier-naming): the names are QATzip's.
extern "C" {

int qzInit(qatzip::Session* /*session*/, u8 /*software_backup*/) {
  const bool is_first = script().starts++ == 0;
  if (script().fault == Fault::kNoDevice || script().fault == Fault::kNoPermission) {
    return qatzip::kNoHardware;
  }
  return is_first ? qatzip::kOk : qatzip::kAlreadyDone;
}

int qzGetDefaults(qatzip::Parameters* parameters) {
  *parameters = {};
  return qatzip::kOk;
}

int qzSetupSession(qatzip::Session* session, qatzip::Parameters* parameters) {
  ++script().set_ups;
  if (parameters->format != qatzip::kRawDeflate || state_of(session) != State::kClosed) {
    return qatzip::kFailure;
  }
  set_state(session, State::kOpen);
  session->opaque[1] = parameters->software_backup;
  return qatzip::kOk;
}

int qzCompress(qatzip::Session* session, const u8* input, u32* input_size, u8* output,
               u32* output_size, u32 last) {
  return run(session, {true, last != 0, kHistoryBits, {input, *input_size}, {output, *output_size}},
             output_size);
}

int qzDecompress(qatzip::Session* session, const u8* input, u32* input_size, u8* output,
                 u32* output_size) {
  if (*input_size < qatzip::kLeastMinInputSize || *output_size > qatzip::kDefaultBufferSize) {
    return qatzip::kFailure;
  }
  return run(session, {false, true, kHistoryBits, {input, *input_size}, {output, *output_size}},
             output_size);
}

int qzTeardownSession(qatzip::Session* session) {
  set_state(session, State::kClosed);
  return qatzip::kOk;
}
}
// NOLINTEND(readability-identifier-naming)
#pragma GCC visibility pop

}  // namespace pleat::stand_in
