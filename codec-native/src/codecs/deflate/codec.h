// The one class that chooses the engine for a block of deflate or for Parquet's runs, falls back to
// software and counts. Whatever a device does, the caller sees only the right bytes.
#pragma once

#include <span>
#include <utility>

#include "codecs/deflate/verifier.h"
#include "devices/batch.h"
#include "devices/engines.h"

namespace pleat {

// What one call may use.
struct Route {
  Engines* engines = nullptr;  // with none, software does everything and nothing is counted
  Engine engine = Engine::kSoftware;
  int level = kFastLevel;
  // A bit for each engine that could not take this stream's input, and is not offered the rest.
  // Calls add to it.
  u8 refused = 0;

  // Whether the call can find itself waiting for a device.
  [[nodiscard]] bool may_wait(Direction direction) const;
};

// One thread's state. Its calls throw only std::bad_alloc, and may scribble on all of their output.
class Chooser {
 public:
  // As SoftwareDeflate::compress has it.
  struct Piece {
    Bytes raw;
    bool last;
    MutableBytes out;
    size_t history = 0;  // how many bytes before `raw` software may refer to
    size_t size = 0;     // the result, which is 0 if it does not fit
  };

  // A whole stream, and what it must decode to.
  struct CheckedBlock {
    Bytes data;
    MutableBytes raw;
    u32 crc32;
  };

  struct Checked {
    size_t sound;   // how many blocks come before the first that is damaged
    Status status;  // of that one
  };

  // Set it before each call.
  Route route;

  void compress(std::span<Piece> pieces);

  // Nothing could hold a device to the right bytes here, so this is always software.
  Inflated decompress(Bytes data, MutableBytes out);

  Checked decompress(std::span<const CheckedBlock> blocks);

  // Decodes a whole stream that must fill `raw`, and takes a device's word for the bytes. So it is
  // only for use within `hold_to_checksum`.
  Status decompress_on_trust(Bytes data, MutableBytes raw);

  // Returns the status of `decode`, which must check a checksum over all that it has taken on
  // trust. If that fails, software has a turn before it is called damage.
  template <class Decode>
  Status hold_to_checksum(Decode decode) {
    trusted_.clear();
    const Status status = decode();
    if (trusted_.empty()) return status;
    if (status == Status::kOk) {
      confirm_trusted();
      return status;
    }
    const Engine wanted = std::exchange(route.engine, Engine::kSoftware);
    const Status in_software = decode();
    route.engine = wanted;
    if (in_software == Status::kOk) blame_trusted();
    return in_software;
  }

  // As scan::Kernels::decode.
  std::optional<scan::Cursor> decode_runs(const scan::Kernels& kernels, const scan::Runs& runs,
                                          scan::ColumnVector out);

 private:
  struct Choice {
    Engine engine = Engine::kSoftware;
    Accelerator* accelerator = nullptr;
  };

  struct Trusted {
    Choice choice;
    Work work;
  };

  Choice choose(Direction direction, size_t blocks);
  void compress_on(const Choice& choice, std::span<Piece> pieces);
  size_t place(const Choice& choice, Batch& batch, const Task& task, MutableBytes out);
  size_t compress_in_software(const Piece& piece);
  Status decompress_in_software(const CheckedBlock& block);
  Status fill_in_software(Bytes data, MutableBytes raw);
  bool decode_runs_on(const Choice& choice, const scan::Kernels& kernels, const RunTask& task,
                      scan::ColumnVector out);
  void confirm_trusted();
  void blame_trusted();

  void count(const Choice& choice, Direction direction, const Work& work) const;
  void fall_back(const Choice& choice, const Answer& answer, Batch* batch);

  SoftwareDeflate software_;
  Verifier verifier_;
  std::vector<Trusted> trusted_;
};

}  // namespace pleat
