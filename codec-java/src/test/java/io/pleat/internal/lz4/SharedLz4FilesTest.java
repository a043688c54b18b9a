package io.pleat.internal.lz4;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.pleat.internal.buffer.Region;
import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Other projects' files, Spark's state files among them, decode to the hashes in their index. */
final class SharedLz4FilesTest {
  private static final Path FORMATS = Path.of("../../shared/data/formats");

  @ParameterizedTest
  @ValueSource(strings = {"LZ4Block", "lz4 frame", "lz4 raw block"})
  void everyFileDecodes(String format) throws Exception {
    assumeTrue(Files.isDirectory(FORMATS), "there is no ../shared/data beside the project");
    int files = 0;
    for (String line : Files.readAllLines(FORMATS.resolve("INDEX.tsv"))) {
      // The file, its format, its decoded size and the SHA-256 of that.
      String[] row = line.split("\t", -1);
      if (row[1].equals(format)) {
        byte[] file = Files.readAllBytes(FORMATS.resolve(row[0]));
        byte[] raw = decode(format, file, Integer.parseInt(row[2]));
        assertThat(MessageDigest.getInstance("SHA-256").digest(raw))
            .as(row[0])
            .asHexString()
            .isEqualToIgnoringCase(row[3]);
        files++;
      }
    }
    assertThat(files).isPositive();
  }

  private static byte[] decode(String format, byte[] file, int rawSize) throws IOException {
    if (format.equals("lz4 raw block")) {
      byte[] raw = new byte[rawSize];
      new ParquetLz4Pages(Settings.fromSystemProperties())
          .decompress(Region.of(file), Region.of(raw));
      return raw;
    }
    return (format.equals("LZ4Block") ? Format.LZ4_BLOCK : Format.LZ4_FRAME).decompress(file);
  }
}
