package io.pleat.internal.gzip;

import io.pleat.internal.buffer.Region;
import java.util.zip.Adler32;

/**
 * The JDK's Adler-32, fed in short slices. HotSpot has a vector loop for it only in code that its
 * optimizing compiler has reached, which takes thousands of calls. With one call for each block it
 * stays seven times slower for gigabytes, and costs as much as inflating does.
 */
final class Adler extends Adler32 {
  private static final int SLICE = 2048;

  @Override
  public void update(byte[] bytes, int offset, int length) {
    Relay.update(this, Region.of(bytes, offset, length), SLICE);
  }
}
