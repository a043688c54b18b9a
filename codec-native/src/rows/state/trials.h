// Remembers which encodings have lost lately, and where.
#pragma once

#include <algorithm>
#include <array>

#include "rows/state/site.h"

namespace pleat::PLEAT_LEVEL {

// An encoding that loses again and again is skipped for 0, 3, 15, then 63 blocks. The memory
// outlives a stream, since a shuffle is many short streams of one schema. It changes only which
// encoding is picked, so places may share an entry.
class Trials {
 public:
  static constexpr u32 kUsualPause = 63;

  // Whether to try `tag` now. The trial counts as lost unless `won` follows.
  bool is_due(Site site, Tag tag, u32 longest_pause = kUsualPause) {
    if (!site.allows(tag)) return false;
    Entry& entry = entry_for(site, tag);
    if (entry.skips_left != 0) {
      --entry.skips_left;
      return false;
    }
    entry.skips_left = entry.next_pause;
    entry.next_pause = static_cast<u8>(std::min(4U * entry.next_pause + 3, longest_pause));
    return true;
  }

  void won(Site site, Tag tag) { entry_for(site, tag) = {}; }

  // Calls `trial` if it is due, and returns whether it won.
  template <class Trial>
  bool run(Site site, Tag tag, Trial trial, u32 longest_pause = kUsualPause) {
    if (!is_due(site, tag, longest_pause) || !trial()) return false;
    won(site, tag);
    return true;
  }

 private:
  static constexpr u32 kPathBits = 17;

  struct Entry {
    u8 skips_left = 0;
    u8 next_pause = 0;
  };

  // A place's entries lie side by side, in a cache line or two.
  Entry& entry_for(Site site, Tag tag) {
    return entries_[(site.path >> (32 - kPathBits)) + static_cast<u32>(tag)];
  }

  std::array<Entry, (size_t{1} << kPathBits) + kTagCount> entries_{};
};

}  // namespace pleat::PLEAT_LEVEL
