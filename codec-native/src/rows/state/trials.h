// Remembers which encodings have lost lately, and where.
#pragma once

#include <algorithm>
#include <array>

#include "rows/lanes.h"
#include "rows/state/site.h"

namespace pleat::PLEAT_LEVEL {

// An encoding that loses again and again is skipped for 0, 3, 15, then 63 blocks. The memory
// outlives a stream, since a shuffle is many short streams of one schema. It changes only which
// encoding is picked. A place that is forgotten gets all its trials again.
class Trials {
 public:
  static constexpr u32 kUsualPause = 63;

  // The trials of one place, in one cache line.
  class alignas(64) Place {
   public:
    // Whether to try `tag` now. The trial counts as lost unless `won` follows.
    bool is_due(Site site, Tag tag, u32 longest_pause = kUsualPause) {
      if (!site.allows(tag)) return false;
      Pause& pause = pauses_[static_cast<size_t>(tag)];
      if (pause.left != 0) {
        --pause.left;
        return false;
      }
      pause = {pause.next, static_cast<u8>(std::min(4U * pause.next + 3, longest_pause))};
      return true;
    }

    // Names the encoding that was used, whether it had a trial or not. If that ends a run of wins,
    // the data has changed, and every other encoding deserves a new trial.
    void won(Tag tag) {
      if (tag != winner_) {
        if (wins_ == kSettledWins) pauses_ = {};
        winner_ = tag;
        wins_ = 0;
      }
      wins_ += flag(wins_ < kSettledWins);
      pauses_[static_cast<size_t>(tag)] = {};
    }

    // Calls `trial` if it is due, and returns whether it won.
    template <class Trial>
    bool run(Site site, Tag tag, Trial trial, u32 longest_pause = kUsualPause) {
      if (!is_due(site, tag, longest_pause) || !trial()) return false;
      won(tag);
      return true;
    }

   private:
    friend Trials;

    struct Pause {
      u8 left;
      u8 next;
    };

    static constexpr u8 kSettledWins = 12;

    u32 path_ = 0;
    Tag winner_ = {};
    u8 wins_ = 0;
    std::array<Pause, static_cast<size_t>(Tag::kAbsent)> pauses_{};
  };

  Place& at(Site site) {
    auto& set = sets_[site.path >> (32 - kSetBits)];
    for (Place& place : set) {
      if (place.path_ == site.path) return place;
    }
    Place& place = set[newcomers_++ % set.size()];
    place = {};
    place.path_ = site.path;
    return place;
  }

 private:
  static constexpr u32 kSetBits = 11;

  std::array<std::array<Place, 4>, size_t{1} << kSetBits> sets_;
  size_t newcomers_ = 0;
};

}  // namespace pleat::PLEAT_LEVEL
