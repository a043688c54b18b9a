package io.pleat.hosttests.rows;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Random;
import org.apache.spark.serializer.SerializationStream;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.execution.UnsafeRowSerializer;
import scala.reflect.ClassTag;

/** The streams in which Spark hands rows to its codec. */
enum Layout {
  /** {@code [length][row]}, repeated. */
  SHUFFLE(0),
  /** A record count, then {@code [length][sort prefix][row]}, repeated. */
  SORT_SPILL(1),
  /** As a sort's spill, with {@code [little-endian key length][key][value]} as the record. */
  AGGREGATION_SPILL(2);

  /** The layout byte of the row blocks that hold such a stream. */
  final int code;

  Layout(int code) {
    this.code = code;
  }

  /** Writes whole rows of the table until there are at least so many bytes. */
  byte[] write(Table table, int size, Random random) throws IOException {
    return this == SHUFFLE ? shuffle(table, size) : spill(table, size, random);
  }

  private static byte[] shuffle(Table table, int size) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ClassTag<UnsafeRow> tag = ClassTag.apply(UnsafeRow.class);
    try (SerializationStream out =
        new UnsafeRowSerializer(table.width(), null).newInstance().serializeStream(bytes)) {
      while (bytes.size() < size) {
        out.writeValue(table.next(), tag).flush();
      }
    }
    return bytes.toByteArray();
  }

  /** Spark's spill writer needs a running block manager; SpillIT covers the real one. */
  private byte[] spill(Table table, int size, Random random) throws IOException {
    Table keys = this == AGGREGATION_SPILL ? new Table(random, 1 + random.nextInt(3)) : null;
    var prefixes = Distribution.any(random).start(random);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeInt(0);
    int count = 0;
    for (; bytes.size() < size; count++) {
      byte[] row = table.next().getBytes();
      byte[] record = keys == null ? row : keyAndValue(keys.next().getBytes(), row);
      out.writeInt(record.length);
      out.writeLong(prefixes.applyAsLong(count));
      out.write(record);
    }
    return ByteBuffer.wrap(bytes.toByteArray()).putInt(count).array();
  }

  private static byte[] keyAndValue(byte[] key, byte[] value) {
    return ByteBuffer.allocate(Integer.BYTES + key.length + value.length)
        .putInt(Integer.reverseBytes(key.length))
        .put(key)
        .put(value)
        .array();
  }
}
