// One stream's use of a Chooser, checked against zlib.
#pragma once

#include <gtest/gtest.h>

#include "codecs/deflate/codec.h"
#include "support/random_tables.h"

namespace pleat::test {

// Whole deflate streams, and what they hold.
struct Streams {
  Buffer raw;
  size_t block_size;
  std::vector<Buffer> blocks;
};

// Words, with repeats at every distance.
Buffer prose(size_t size, u64 seed = 1);

Streams written_by_zlib(const Buffer& raw, size_t block_size, int history_bits);
testing::AssertionResult zlib_reads(Bytes stream, Bytes raw);

class Rig {
 public:
  Rig(Engines& engines, Engine engine, int level = kFastLevel);

  // Writes the bytes as two pieces of one stream, and expects zlib to read them.
  void write_stream(const Buffer& raw);

  // Writes each block as a whole stream in one call, and expects zlib to read them.
  Streams write_each(const Buffer& raw, size_t block_size);

  // Reads them in one call. Expects the right bytes from those that it calls sound.
  Chooser::Checked try_to_read(const Streams& streams);
  void read(const Streams& streams) { EXPECT_EQ(try_to_read(streams).status, Status::kOk); }

  // Takes the bytes through Pleat's own blocks and back. Returns the first block's method.
  Method round_trip_in_frame(const Buffer& raw);

  // Decodes random runs in so many calls, and expects the values that were written.
  void read_runs(u32 bit_width, scan::Type type, size_t calls);

  // Makes the next call that of another stream.
  void new_stream() { chooser_.route.refused = 0; }

  [[nodiscard]] const Route& route() const { return chooser_.route; }

 private:
  Chooser chooser_;
};

u64 blocks_done(Engines& engines, Engine engine, Direction direction);
u64 all_fallbacks(Engines& engines, Engine engine);

}  // namespace pleat::test
