package io.pleat.internal.pleat;

import io.pleat.internal.buffer.BlockException;
import org.jspecify.annotations.Nullable;

/** Compresses or decompresses one block between two arrays. Stateless and thread-safe. */
public interface BlockCodec {
  /** The largest body that a block of so many raw bytes can have. */
  int maxBodySize(int rawSize);

  /**
   * Compresses a non-empty prefix of {@code raw}, so that the codec chooses where blocks end.
   *
   * @param ending whether no more input will follow; even then a part may be left
   * @param body has room for {@code maxBodySize(rawLength)} bytes from {@code bodyOffset}
   * @param sequence the block's number in its frame, from 0
   * @param hints from earlier blocks, to which this one adds; null if it is to learn from no other
   */
  CompressedBlock compress(
      byte[] raw,
      int rawOffset,
      int rawLength,
      boolean ending,
      byte[] body,
      int bodyOffset,
      int sequence,
      @Nullable Hints hints)
      throws BlockException;

  /**
   * Decompresses a body into exactly {@code rawSize} bytes.
   *
   * @param sequence the number with which the block was compressed
   */
  void decompress(
      byte[] body,
      int bodyOffset,
      int bodySize,
      byte[] raw,
      int rawOffset,
      int rawSize,
      int sequence)
      throws BlockException;
}
