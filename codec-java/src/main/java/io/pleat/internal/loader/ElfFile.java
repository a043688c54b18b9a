package io.pleat.internal.loader;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** Checks a library that a user has installed. The dynamic loader dies of one that is cut short. */
final class ElfFile {
  private static final int HEADER_SIZE = 64;
  private static final int MAGIC = 0x464C457F;
  private static final int SECTION_TABLE_AT = 0x28;
  private static final int SECTION_ENTRY_SIZE_AT = 0x3A;
  private static final int SECTION_COUNT_AT = 0x3C;

  /** The table of names lies well within this. */
  private static final int NAMES_END = 1 << 16;

  private ElfFile() {}

  /** Throws unless this is a 64-bit ELF file that reaches the end of its last part. */
  static void requireWhole(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new IOException(file + (Files.exists(file) ? " is not a file" : " does not exist"));
    }
    ByteBuffer header;
    try (InputStream in = new FileInputStream(file.toFile())) {
      header = ByteBuffer.wrap(in.readNBytes(HEADER_SIZE)).order(ByteOrder.LITTLE_ENDIAN);
    }
    if (header.limit() < HEADER_SIZE || header.getInt(0) != MAGIC) {
      throw new IOException(file + " is not a shared library");
    }
    long tableSize =
        (long) header.getChar(SECTION_ENTRY_SIZE_AT) * header.getChar(SECTION_COUNT_AT);
    if (Files.size(file) - tableSize < header.getLong(SECTION_TABLE_AT)) {
      throw new IOException(file + " is cut short, or is for another kind of CPU");
    }
  }

  /** Throws unless it was built from this jar's sources. See cmake/Soname.cmake. */
  static void requireOfThisJar(Path file) throws IOException {
    try (InputStream soname = ElfFile.class.getResourceAsStream("/io/pleat/native/soname");
        InputStream library = new FileInputStream(file.toFile())) {
      if (soname == null) {
        throw new IOException("this jar does not say which library it needs");
      }
      String start = new String(library.readNBytes(NAMES_END), ISO_8859_1);
      if (!start.contains(new String(soname.readAllBytes(), ISO_8859_1))) {
        throw new IOException(file + " is not Pleat's library, or is that of another version");
      }
    }
  }
}
