package io.pleat.fuzz;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.regex.Pattern;

/** What a reader delivered, and the error that it then gave, if any. */
final class Outcome {
  /** Reading stops here, so that several outcomes fit the heap. */
  static final int MOST_BYTES = 5 << 20;

  /** Enough to decode and collect that many, and far from what a header can claim. */
  private static final long MOST_ALLOCATED = 48 << 20;

  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  interface Reading {
    void into(ByteArrayOutputStream delivered) throws IOException;
  }

  final byte[] bytes;
  private final Exception error;

  private Outcome(ByteArrayOutputStream delivered, Exception error) {
    bytes = delivered.toByteArray();
    this.error = error;
  }

  /**
   * Pleat may allocate only so much. It may fail only with an IOException, and never with one that
   * Spark takes for an end.
   */
  static Outcome ofPleat(Reading reading) {
    long thread = Thread.currentThread().getId();
    // The first try may pay for Jazzer's instrumenting of a class.
    for (int tries = 1; ; tries++) {
      long before = THREADS.getThreadAllocatedBytes(thread);
      Outcome outcome = ofDeclaredErrors(reading);
      long allocated = THREADS.getThreadAllocatedBytes(thread) - before;
      if (allocated <= MOST_ALLOCATED) {
        return outcome;
      } else if (tries == 2) {
        throw new AssertionError("Pleat allocated " + allocated + " bytes", outcome.error);
      }
    }
  }

  private static Outcome ofDeclaredErrors(Reading reading) {
    ByteArrayOutputStream delivered = new ByteArrayOutputStream();
    try {
      reading.into(delivered);
      return new Outcome(delivered, null);
    } catch (EOFException e) {
      throw new AssertionError("An error looks like an end", e);
    } catch (IOException e) {
      return new Outcome(delivered, e);
    }
  }

  static Outcome ofPeer(Reading reading) {
    ByteArrayOutputStream delivered = new ByteArrayOutputStream();
    try {
      reading.into(delivered);
      return new Outcome(delivered, null);
    } catch (IOException | RuntimeException e) {
      return new Outcome(delivered, e);
    }
  }

  static void copy(InputStream from, int chunkSize, ByteArrayOutputStream to) throws IOException {
    byte[] chunk = new byte[chunkSize];
    try (from) {
      for (int count; to.size() < MOST_BYTES && (count = from.read(chunk)) >= 0; ) {
        assertTrue(count > 0, "a read gives some bytes");
        to.write(chunk, 0, count);
      }
    }
  }

  boolean isWhole() {
    return error == null;
  }

  private boolean isTooLong() {
    return bytes.length >= MOST_BYTES;
  }

  boolean isPrefixOf(byte[] whole) {
    return bytes.length <= whole.length
        && Arrays.equals(bytes, 0, bytes.length, whole, 0, bytes.length);
  }

  /** Both fail, or both give the same bytes. */
  void mustEqual(Outcome other, String otherName) {
    mustFollow(other, otherName, null);
    other.mustFollow(this, "the other side of " + otherName, null);
  }

  /**
   * Where the other is whole, this has the same bytes.
   *
   * @param excuses the errors that this may give instead, or null for none
   */
  void mustFollow(Outcome other, String otherName, Pattern excuses) {
    if (!other.isWhole() || isTooLong() || other.isTooLong()) {
      return;
    }
    if (isWhole()) {
      int at = Arrays.mismatch(other.bytes, bytes);
      assertTrue(at < 0, () -> otherName + " has " + other.around(at) + " for " + around(at));
    } else if (excuses == null || !excuses.matcher(error.toString()).find()) {
      throw new AssertionError("What " + otherName + " reads is refused", error);
    }
  }

  private String around(int at) {
    byte[] part = Arrays.copyOfRange(bytes, at, Math.min(bytes.length, at + 16));
    return Arrays.toString(part) + " at byte " + at + " of " + bytes.length;
  }
}
