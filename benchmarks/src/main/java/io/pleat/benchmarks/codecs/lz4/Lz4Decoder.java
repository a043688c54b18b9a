package io.pleat.benchmarks.codecs.lz4;

import io.pleat.benchmarks.harness.race.BlockCodec;
import io.pleat.benchmarks.harness.race.Blocks;
import io.pleat.internal.buffer.BlockException;

/** A decoder of bare LZ4 blocks. All of them read the same blocks; only reading is measured. */
interface Lz4Decoder extends BlockCodec {
  @Override
  default void compress(Blocks blocks) throws BlockException {
    EncodedFile.copyInto(blocks);
  }
}
