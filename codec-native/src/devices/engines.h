// The devices of one copy of the library, each started at most once, and the counters.
#pragma once

#include "devices/accelerator.h"
#include "devices/counters.h"
#include "devices/qatzip/abi.h"
#include "devices/qpl/abi.h"
#include "devices/self_test.h"

namespace pleat {

// Thread-safe.
class Engines {
 public:
  // Only tests change these.
  struct Options {
    std::string qpl_library = qpl::kLibrary;
    std::string qatzip_library = qatzip::kLibrary;
    Patience patience = {};
  };

  Engines(const Referee& referee, Options options)
      : referee_(referee), options_(std::move(options)) {}

  // Loads an engine's library and tests it, or says how that went. Not for kSoftware or kAuto.
  const Startups& start(Engine engine);

  // Null unless that engine has started in that direction. A device that was too busy for its
  // self-test has started, but is not `proven`. Runs are tested on first use, so for them either
  // direction suffices.
  [[nodiscard]] Accelerator* started(Engine engine, Direction direction, bool proven) const;

  [[nodiscard]] Clock::duration deadline() const { return options_.patience.deadline; }
  Counters& counters() { return counters_; }

 private:
  struct Slot {
    std::mutex mutex;
    std::optional<Startups> startups;
    std::unique_ptr<Accelerator> owned;
    // Set last, and only if a direction can be used. The rest of the slot is constant from then on.
    std::atomic<const Startups*> published = nullptr;
  };

  [[nodiscard]] Opened open(Engine engine) const;

  Counters counters_;
  const Referee referee_;
  const Options options_;
  std::array<Slot, kEngineCount> slots_;
};

}  // namespace pleat
