package io.pleat.parquet.scan;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.values.ValuesReader;

/** Any other encoding, a value at a time through parquet-java's decoder. */
final class LibraryDecoder implements ValueDecoder {
  private final ColumnType type;
  private final ValuesReader reader;
  private byte[] heap = Slice.NO_BYTES;

  LibraryDecoder(ColumnType type, Encoding encoding, int rows, ByteBuffer page) throws IOException {
    this.type = type;
    // This refuses an encoding that does not suit the type.
    ValuesReader stock = encoding.getValuesReader(type.descriptor, ValuesType.VALUES);
    if (encoding == Encoding.DELTA_BINARY_PACKED) {
      reader = DeltaNumbers.read(ByteBufferInputStream.wrap(page), rows);
    } else {
      reader = stock;
      reader.initFromPage(rows, ByteBufferInputStream.wrap(page));
    }
  }

  @Override
  public Slice read(int count, KernelBuffers scratch) {
    Slice values = scratch.first(type.reading.held, count);
    int heapSize = 0;
    for (int row = 0; row < count; row++) {
      switch (type.primitive.getPrimitiveTypeName()) {
        case INT32:
          values.setInt(row, reader.readInteger());
          break;
        case INT64:
          values.setLong(row, reader.readLong());
          break;
        case FLOAT:
          values.setInt(row, Float.floatToRawIntBits(reader.readFloat()));
          break;
        case DOUBLE:
          values.setLong(row, Double.doubleToRawLongBits(reader.readDouble()));
          break;
        default:
          ByteBuffer bytes = reader.readBytes().toByteBuffer();
          values.setReference(row, heapSize, bytes.remaining());
          heapSize = append(bytes, heapSize);
      }
    }
    return values.withHeap(heap);
  }

  private int append(ByteBuffer bytes, int at) {
    int end = Math.addExact(at, bytes.remaining());
    if (end > heap.length) {
      heap = Arrays.copyOf(heap, Math.max(end, 2 * heap.length));
    }
    bytes.get(heap, at, end - at);
    return end;
  }
}
