// Where in a block's tree the encoder is.
#pragma once

#include "encodings/state/tags.h"

namespace pleat::PLEAT_ISA {

struct Site {
  // A hash of the path from the root. The same column of the next block has the same hash, so hints
  // are stored under it.
  u32 path;
  // The encodings that may be tried. Each removes itself from the set for the columns that it
  // nests, which ends the recursion.
  Tags allowed = ~Tags{0};

  [[nodiscard]] bool allows(Tag tag) const { return (allowed & tags(tag)) != 0; }

  [[nodiscard]] Site at(u32 step) const {
    return {(std::rotl(path, 13) + step + 1) * 0x9e3779b1U, allowed};
  }

  // The place of what the encoding `tag` nests.
  [[nodiscard]] Site within(Tag tag) const { return at(static_cast<u32>(tag)).without(tag); }

  // The place of the members of a struct, an array or a map.
  [[nodiscard]] Site members(u32 kind) const { return {at(kind).path, ~Tags{0}}; }

  template <class... Members>
  [[nodiscard]] Site without(Members... members) const {
    return {path, allowed & ~tags(members...)};
  }

  template <class... Members>
  [[nodiscard]] Site only(Members... members) const {
    return {path, allowed & tags(members...)};
  }
};

}  // namespace pleat::PLEAT_ISA
