package io.pleat.parquet.scan;

import io.pleat.columns.ValueType;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.values.ValuesReader;
import org.jspecify.annotations.Nullable;

/**
 * Strings whose lengths are delta-encoded.
 *
 * <pre>
 * DELTA_LENGTH_BYTE_ARRAY                      | lengths | bytes |
 * DELTA_BYTE_ARRAY   | lengths of the prefixes | lengths | bytes |   a prefix is of the value before
 * </pre>
 */
final class DeltaStrings implements ValueDecoder {
  private final int fixedLength;
  private final @Nullable ValuesReader prefixes;
  private final ValuesReader lengths;
  private final ByteBuffer bytes;

  private byte[] heap = Slice.NO_BYTES;
  private int lastStart;
  private int lastLength;

  DeltaStrings(ColumnType type, boolean hasPrefixes, int rows, ByteBuffer page) throws IOException {
    fixedLength = type.fixedLength();
    ByteBufferInputStream in = ByteBufferInputStream.wrap(page);
    prefixes = hasPrefixes ? DeltaNumbers.read(in, rows) : null;
    lengths = DeltaNumbers.read(in, rows);
    bytes = in.slice(in.available());
  }

  @Override
  public Slice read(int count, KernelBuffers scratch) throws IOException {
    Slice references = scratch.first(ValueType.INT64, count);
    int end = 0;
    for (int row = 0; row < count; row++) {
      int prefix = prefixes == null ? 0 : prefixes.readInteger();
      int rest = lengths.readInteger();
      check(prefix, rest);
      int start = end;
      end = Math.addExact(start, prefix + rest);
      if (end > heap.length) {
        heap = Arrays.copyOf(heap, Math.max(end, 2 * heap.length));
      }
      System.arraycopy(heap, lastStart, heap, start, prefix);
      bytes.get(heap, start + prefix, rest);
      lastStart = start;
      lastLength = end - start;
      references.setReference(row, lastStart, lastLength);
    }
    return references.withHeap(heap);
  }

  private void check(int prefix, int rest) throws IOException {
    if (prefix < 0 || prefix > lastLength) {
      throw new IOException(
          "a value claims a prefix of " + prefix + " bytes from one of " + lastLength);
    } else if (rest < 0 || rest > bytes.remaining()) {
      throw new IOException("a page ends before its values do");
    } else if (fixedLength >= 0 && prefix + rest != fixedLength) {
      throw new IOException("a value has " + (prefix + rest) + " bytes, not " + fixedLength);
    }
  }
}
