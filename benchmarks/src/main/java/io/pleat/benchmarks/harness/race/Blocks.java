package io.pleat.benchmarks.harness.race;

/**
 * A file as independent blocks, in the arrays that every {@link BlockCodec} of a race works on. In
 * each array the blocks lie end to end, so a decoder has exactly the room that it needs.
 */
public final class Blocks {
  /** The file. Not to be changed. */
  public final byte[] raw;

  /** Block {@code i} lies from edge {@code i} to edge {@code i + 1}, here and when decoded. */
  public final int[] rawEdges;

  /** For the compressed blocks, with room to spare. */
  public final byte[] packed;

  /** As {@link #rawEdges}; compressing fills in all but the first. */
  public final int[] packedEdges;

  /** For the decoded blocks. */
  public final byte[] decoded;

  Blocks(byte[] raw, int[] rawEdges, byte[] packed, byte[] decoded) {
    this.raw = raw;
    this.rawEdges = rawEdges;
    this.packed = packed;
    this.packedEdges = new int[rawEdges.length];
    this.decoded = decoded;
  }

  /** How many blocks there are. */
  public int count() {
    return rawEdges.length - 1;
  }

  /** The size of a block. */
  public int rawSize(int block) {
    return rawEdges[block + 1] - rawEdges[block];
  }

  /** Its size once it is compressed. */
  public int packedSize(int block) {
    return packedEdges[block + 1] - packedEdges[block];
  }
}
