package io.pleat.internal.kernels;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A column in an array of any type or in a buffer. Each value is read and written as its bits in a
 * {@code long}, widened with its sign, so that one loop serves every type.
 */
public final class ColumnView {
  // Numbers, since a switch on an enum costs two more loads for each value.
  private static final int BYTES = 0;
  private static final int SHORTS = 1;
  private static final int INTS = 2;
  private static final int LONGS = 3;
  private static final int FLOATS = 4;
  private static final int DOUBLES = 5;
  private static final int BUFFER = 6;

  final int rows;
  final int width;
  final boolean isFloat;

  private final int kind;
  private final Object base;

  /** In elements of an array, or in bytes of a buffer. */
  private final int start;

  /**
   * Views {@code rows} values of {@code width} bytes, from {@code offset} bytes into the base.
   *
   * @param base an array of such values, an array of bytes or a buffer
   */
  public ColumnView(Object base, long offset, int rows, int width, boolean isFloat) {
    this.rows = rows;
    this.width = width;
    this.isFloat = isFloat;
    if (base instanceof ByteBuffer || (base instanceof byte[] && width > 1)) {
      kind = BUFFER;
      this.base = wholeBuffer(base);
      start = (int) offset;
    } else {
      int shift = Integer.numberOfTrailingZeros(width);
      kind = isFloat ? (width == Float.BYTES ? FLOATS : DOUBLES) : BYTES + shift;
      this.base = base;
      start = (int) (offset >>> shift);
    }
  }

  /** All of a buffer or an array of bytes, whatever the owner has since made of its limit. */
  static ByteBuffer wholeBuffer(Object base) {
    ByteBuffer buffer =
        base instanceof byte[] ? ByteBuffer.wrap((byte[]) base) : ((ByteBuffer) base).duplicate();
    return buffer.clear().order(ByteOrder.LITTLE_ENDIAN);
  }

  long get(int row) {
    switch (kind) {
      case BYTES:
        return ((byte[]) base)[start + row];
      case SHORTS:
        return ((short[]) base)[start + row];
      case INTS:
        return ((int[]) base)[start + row];
      case LONGS:
        return ((long[]) base)[start + row];
      case FLOATS:
        return Float.floatToRawIntBits(((float[]) base)[start + row]);
      case DOUBLES:
        return Double.doubleToRawLongBits(((double[]) base)[start + row]);
      default:
        return getFrom((ByteBuffer) base, start + row * width);
    }
  }

  void set(int row, long bits) {
    switch (kind) {
      case BYTES:
        ((byte[]) base)[start + row] = (byte) bits;
        break;
      case SHORTS:
        ((short[]) base)[start + row] = (short) bits;
        break;
      case INTS:
        ((int[]) base)[start + row] = (int) bits;
        break;
      case LONGS:
        ((long[]) base)[start + row] = bits;
        break;
      case FLOATS:
        ((float[]) base)[start + row] = Float.intBitsToFloat((int) bits);
        break;
      case DOUBLES:
        ((double[]) base)[start + row] = Double.longBitsToDouble(bits);
        break;
      default:
        setIn((ByteBuffer) base, start + row * width, bits);
    }
  }

  /** A floating-point value. */
  double getDouble(int row) {
    long bits = get(row);
    return width == Float.BYTES ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
  }

  private long getFrom(ByteBuffer buffer, int at) {
    switch (width) {
      case Byte.BYTES:
        return buffer.get(at);
      case Short.BYTES:
        return buffer.getShort(at);
      case Integer.BYTES:
        return buffer.getInt(at);
      default:
        return buffer.getLong(at);
    }
  }

  private void setIn(ByteBuffer buffer, int at, long bits) {
    switch (width) {
      case Byte.BYTES:
        buffer.put(at, (byte) bits);
        break;
      case Short.BYTES:
        buffer.putShort(at, (short) bits);
        break;
      case Integer.BYTES:
        buffer.putInt(at, (int) bits);
        break;
      default:
        buffer.putLong(at, bits);
    }
  }
}
