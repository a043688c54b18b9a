package io.pleat.internal.loader;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;

/** The library for this machine, and ones that will not load. */
final class Libraries {
  static final String RESOURCE =
      "io/pleat/native/"
          + Platform.folder("Linux", System.getProperty("os.arch")).orElseThrow()
          + "/libpleat.so";

  private static final int ELF_MACHINE_OFFSET = 18;

  private Libraries() {}

  static byte[] sound() throws IOException {
    try (InputStream in = Libraries.class.getResourceAsStream("/" + RESOURCE)) {
      return in.readAllBytes();
    }
  }

  static byte[] forAnotherCpu() throws IOException {
    byte[] library = sound();
    library[ELF_MACHINE_OFFSET] = 0;
    return library;
  }

  static byte[] ofAnotherVersion() throws IOException {
    String library = new String(sound(), ISO_8859_1);
    return library.replaceFirst("libpleat-\\w{4}", "libpleat-past").getBytes(ISO_8859_1);
  }

  /** To this one, the machine's glibc is as an old one is to the real library. */
  static byte[] needingGlibc9() throws IOException {
    String library = new String(sound(), ISO_8859_1);
    assertThat(library.contains("GLIBC_2.")).isTrue();
    return library.replace("GLIBC_2.", "GLIBC_9.").getBytes(ISO_8859_1);
  }
}
