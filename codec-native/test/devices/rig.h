// One stream's use of the devices, checked against zlib.
#pragma once

#include <gtest/gtest.h>

#include "codecs/deflate/codec.h"
#include "devices/device_route.h"
#include "format/block_codec.h"
#include "scan/run_decoder.h"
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
  Rig(Engines& engines, Engine engine, int level = kFastLevel)
      : engines_(engines), engine_(engine), level_(level) {}

  // Writes the bytes as two pieces of one stream, and expects zlib to read them.
  void write_stream(const Buffer& raw);

  // Writes each block as a whole stream in one call, and expects zlib to read them.
  Streams write_each(const Buffer& raw, size_t block_size);

  // Reads them in one call. Expects the right bytes from those that it calls sound.
  DeflateCodec::Checked try_to_read(const Streams& streams);
  void read(const Streams& streams) { EXPECT_EQ(try_to_read(streams).status, Status::kOk); }

  // Takes the bytes through Pleat's own blocks and back. Returns the first block's method.
  Method round_trip_in_frame(const Buffer& raw);

  // Decodes random runs in so many calls, and expects the values that were written.
  void read_runs(u32 bit_width, scan::Type type, size_t calls);

  // Makes the next call that of another stream.
  void new_stream() { refused_ = 0; }

  // What the stream's next call would be given.
  [[nodiscard]] DeviceRoute route() const { return {engines_, engine_, level_, refused_}; }

 private:
  // Calls work(route), and keeps the route's refusals for the next call, as Java does.
  template <class Work>
  void call(Work work) {
    DeviceRoute next = route();
    work(next);
    refused_ = next.refused();
  }

  void compress(std::span<DeflateCodec::Piece> pieces);

  Engines& engines_;
  Engine engine_;
  int level_;
  u8 refused_ = 0;
  DeflateCodec::Contexts contexts_;
};

u64 blocks_done(Engines& engines, Engine engine, Direction direction);
u64 all_fallbacks(Engines& engines, Engine engine);

}  // namespace pleat::test
