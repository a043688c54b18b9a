// What the encodings share while they write one block.
#pragma once

#include "codecs/general_codec.h"
#include "encodings/state/arena.h"
#include "encodings/state/limits.h"
#include "encodings/state/recent.h"
#include "encodings/state/trials.h"
#include "encodings/state/writer.h"

namespace pleat::PLEAT_ISA {

class TextAdvisor;

struct Encoder {
  // The raw bytes, which kSlack bytes follow.
  const u8* block;
  Writer out;
  // Bytes for the general compressor, which gets them all in one call.
  Writer bulk;

  Arena& scratch;
  // Never scoped: for what later columns may refer to.
  Arena& kept;
  Budget& budget;
  Trials& trials;
  TextAdvisor& advisor;
  GeneralCodec& general;
  Compressor compressor;
  // The tags of the frame's version.
  Tags known;

  Limits limits = {};
  RecentBitmaps bitmaps = {};
  Groupings groupings = {};
  Tags tags_written = 0;

  [[nodiscard]] bool knows(Tag tag) const { return (known & tags(tag)) != 0; }

  void tag(Tag tag) {
    require(knows(tag));
    out.byte(static_cast<u32>(tag));
    tags_written |= tags(tag);
  }
};

}  // namespace pleat::PLEAT_ISA
