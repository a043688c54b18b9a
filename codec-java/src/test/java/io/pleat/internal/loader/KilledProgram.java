package io.pleat.internal.loader;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** Starts to unpack a library, and stays there until it is killed or its input ends. */
final class KilledProgram {
  private KilledProgram() {}

  public static void main(String[] args) throws IOException {
    InputStream stalling =
        new InputStream() {
          @Override
          public int read() throws IOException {
            throw new UnsupportedOperationException();
          }

          @Override
          public int read(byte[] into, int offset, int length) throws IOException {
            System.out.println("unpacking");
            throw new IOException("the test has ended with " + System.in.read());
          }
        };
    TransientCopy.load(stalling, Path.of(args[0]));
  }
}
