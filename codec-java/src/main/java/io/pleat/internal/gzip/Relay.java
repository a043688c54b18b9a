package io.pleat.internal.gzip;

import io.pleat.internal.buffer.Pool;
import io.pleat.internal.buffer.Region;
import java.nio.ByteBuffer;
import java.util.zip.Checksum;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/**
 * Passes bytes to and from the JDK's zlib through direct buffers. Given an array, the JDK would pin
 * it, which holds up the collector and can end in a false {@link OutOfMemoryError}.
 */
final class Relay {
  private static final Pool<Relay> SPARES = new Pool<>(/* perCore= */ 2, Relay::new);
  private static final byte[] NO_INPUT = {};
  private static final int SIZE = 32 * 1024;

  private final ByteBuffer input = ByteBuffer.allocateDirect(SIZE);
  private final ByteBuffer output = ByteBuffer.allocateDirect(SIZE);

  private Relay() {}

  /** Adds the bytes to a checksum, in calls of at most {@code slice} bytes. */
  static void update(Checksum checksum, Region bytes, int slice) {
    Relay relay = SPARES.lease();
    for (ByteBuffer from = bytes.asBuffer(); from.hasRemaining(); ) {
      checksum.update(relay.load(from, slice));
      relay.advance(from);
    }
    SPARES.release(relay);
  }

  /** Decodes until the stream ends, {@code to} is full or {@code from} is used up. */
  static void inflate(Inflater inflater, ByteBuffer from, ByteBuffer to)
      throws DataFormatException {
    Relay relay = SPARES.lease();
    try {
      int moved;
      do {
        inflater.setInput(relay.load(from, SIZE));
        moved = inflater.inflate(relay.roomFor(to)) + relay.advance(from);
        to.put(relay.output.flip());
      } while (moved > 0 && !inflater.finished());
    } finally {
      inflater.setInput(NO_INPUT);
      SPARES.release(relay);
    }
  }

  /** Takes at most 32 KiB. */
  static void setDictionary(Deflater deflater, Region history) {
    Relay relay = SPARES.lease();
    deflater.setDictionary(relay.load(history.asBuffer(), SIZE));
    SPARES.release(relay);
  }

  /** Compresses all of {@code from} to a piece that ends on a byte. Returns whether it fits. */
  static boolean deflate(Deflater deflater, ByteBuffer from, ByteBuffer to, boolean last) {
    Relay relay = SPARES.lease();
    boolean whole = false;
    while (!whole && to.hasRemaining()) {
      boolean ending = from.remaining() <= SIZE;
      deflater.setInput(relay.load(from, SIZE));
      if (ending && last) {
        deflater.finish();
      }
      deflater.deflate(
          relay.roomFor(to), ending && !last ? Deflater.SYNC_FLUSH : Deflater.NO_FLUSH);
      relay.advance(from);
      whole = last ? deflater.finished() : ending && relay.output.hasRemaining();
      to.put(relay.output.flip());
    }
    deflater.setInput(NO_INPUT);
    SPARES.release(relay);
    return whole;
  }

  /** Copies the next bytes into the input, and leaves their source where it is. */
  private ByteBuffer load(ByteBuffer from, int most) {
    return input.clear().put(from.slice().limit(Math.min(most, from.remaining()))).flip();
  }

  /** Moves the source past the input that zlib has taken, and returns how much that is. */
  private int advance(ByteBuffer from) {
    from.position(from.position() + input.position());
    return input.position();
  }

  private ByteBuffer roomFor(ByteBuffer to) {
    return output.clear().limit(Math.min(SIZE, to.remaining()));
  }
}
