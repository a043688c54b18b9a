package io.pleat.internal.gzip;

import static io.pleat.internal.settings.DeflateLevel.DEFAULT;
import static io.pleat.internal.stream.Streams.join;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.stream.Format;
import io.pleat.internal.stream.Framing;
import io.pleat.internal.stream.Sample;
import io.pleat.internal.stream.Streams;
import io.pleat.testkit.Command;
import io.pleat.testkit.Result;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bytes go both ways between Pleat and the JDK, gzip, Python and bgzip. */
final class ExchangeTest {
  private static final Path FORMATS = Path.of("../../shared/data/formats");
  private static final String PYTHON = "import sys, gzip, zlib; data = sys.stdin.buffer.read(); ";

  /** Three pieces, of which one does not compress. */
  private static final byte[] RAW =
      join(Sample.TEXT.bytes(900_000), Sample.RANDOM.bytes(1_200_000), Sample.ROWS.bytes(99_999));

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void theJdkReadsEveryFramingAtEveryLevel(DeflateLevel level) throws IOException {
    boolean usual = level.code() <= 0 || level == DEFAULT;
    for (byte[] raw : List.of(new byte[0], new byte[1], usual ? RAW : Sample.ROWS.bytes(70_000))) {
      for (Format format : List.of(Format.RAW_DEFLATE, Format.ZLIB, Format.GZIP, Format.BGZF)) {
        Framing framing = format.framing(level);
        byte[] compressed = Streams.write(framing, raw);

        assertArrayEquals(raw, readWithJdk(format, compressed), format.name());
        assertArrayEquals(raw, Streams.read(framing, compressed), format.name());
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"GZIP", "BGZF"})
  void incompressibleBytesFillAWholePieceAtAnyLevel(Format format) throws IOException {
    byte[] raw = Sample.RANDOM.bytes(1020 * 1024);
    for (DeflateLevel level : List.of(DeflateLevel.FAST, DeflateLevel.STORED, DEFAULT)) {
      byte[] gzip = Streams.write(format.framing(level), raw);

      assertArrayEquals(raw, Gzips.readWithJdk(gzip));
      assertArrayEquals(raw, Gzips.read(gzip));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 6})
  void readsWhatTheJdkWrites(int level) throws IOException {
    ByteArrayOutputStream zlib = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(zlib, new Deflater(level), RAW.length)) {
      out.write(RAW);
    }

    assertArrayEquals(RAW, Streams.read(Format.ZLIB.framing(DEFAULT), zlib.toByteArray()));
    assertArrayEquals(
        RAW, Streams.read(Format.RAW_DEFLATE.framing(DEFAULT), Gzips.deflate(RAW, level)));
    assertArrayEquals(RAW, Gzips.read(Gzips.ordinary(RAW, level)));
  }

  @ParameterizedTest
  @EnumSource(names = {"GZIP", "BGZF"})
  void gzipAndPythonReadPleatsGzip(Format format) throws Exception {
    byte[] small = Sample.TEXT.bytes(100_000);
    Framing framing = format.framing(DEFAULT);
    byte[] gzip = join(Streams.write(framing, RAW), Streams.write(framing, small));

    assertArrayEquals(join(RAW, small), run(gzip, "gzip", "-d"));
    assertArrayEquals(join(RAW, small), python(gzip, "gzip.decompress(data)"));
  }

  @Test
  void readsWhatGzipAndPythonWrite() throws Exception {
    assertArrayEquals(RAW, Gzips.read(run(RAW, "gzip", "-1", "--rsyncable")));
    assertArrayEquals(RAW, Gzips.read(python(RAW, "gzip.compress(data, 1)")));
  }

  @Test
  void exchangesZlibWithPython() throws Exception {
    Framing zlib = Format.ZLIB.framing(DeflateLevel.FAST);

    assertArrayEquals(RAW, python(Streams.write(zlib, RAW), "zlib.decompress(data)"));
    assertArrayEquals(RAW, Streams.read(zlib, python(RAW, "zlib.compress(data, 1)")));
  }

  @Test
  void bgzipIndexesPleatsBgzfAndSeeksInIt() throws Exception {
    byte[] bgzf = Streams.write(Format.BGZF.framing(DEFAULT), RAW);
    String file = Files.write(folder.resolve("data.gz"), bgzf).toString();

    assertArrayEquals(RAW, run(bgzf, "bgzip", "-d"));
    run(new byte[0], "bgzip", "--reindex", file);
    assertThat(run(new byte[0], "bgzip", "--offset", "2190000", "--size", "5000", file))
        .isEqualTo(Arrays.copyOfRange(RAW, 2_190_000, 2_195_000));
  }

  @Test
  void readsAndSplitsWhatBgzipWrites() throws Exception {
    byte[] bgzf = run(RAW, "bgzip", "-l", "1");

    assertArrayEquals(RAW, Gzips.read(bgzf));
    List<byte[]> splits = Splits.ownBytes(bgzf, 300_000, 700_000, 1_200_000);
    assertThat(splits).allMatch(split -> split.length > 0);
    assertArrayEquals(RAW, join(splits.toArray(byte[][]::new)));
  }

  @Test
  void decodesOtherProjectsFilesToTheirHashes() throws Exception {
    assumeTrue(Files.isDirectory(FORMATS), FORMATS + " is not there");
    Map<String, Format> formats =
        Map.of("gzip", Format.GZIP, "bgzf", Format.BGZF, "zlib", Format.ZLIB);
    int files = 0;
    for (String line : Files.readAllLines(FORMATS.resolve("INDEX.tsv"))) {
      String[] cells = line.split("\t", -1);
      if (formats.containsKey(cells[1])) {
        byte[] file = Files.readAllBytes(FORMATS.resolve(cells[0]));
        byte[] raw = Streams.read(formats.get(cells[1]).framing(DEFAULT), file);
        BigInteger hash = new BigInteger(1, MessageDigest.getInstance("SHA-256").digest(raw));
        assertThat(String.format("%064x", hash)).as(cells[0]).isEqualTo(cells[3]);
        files++;
      }
    }

    assertThat(files).isPositive();
  }

  private static byte[] readWithJdk(Format format, byte[] compressed) throws IOException {
    if (format == Format.GZIP || format == Format.BGZF) {
      return Gzips.readWithJdk(compressed);
    }
    Inflater inflater = new Inflater(/* nowrap= */ format == Format.RAW_DEFLATE);
    return new InflaterInputStream(new ByteArrayInputStream(compressed), inflater).readAllBytes();
  }

  private byte[] python(byte[] input, String expression) throws Exception {
    return run(input, "python3", "-c", PYTHON + "sys.stdout.buffer.write(" + expression + ")");
  }

  /** A warning, such as bgzip's about a missing end block, counts as a failure. */
  private byte[] run(byte[] input, String... command) throws Exception {
    Path file = Files.write(folder.resolve("input"), input);
    Result result = Command.of(List.of(command)).inputFrom(file).succeed();
    assertThat(result.errors()).isEmpty();
    return result.bytes();
  }
}
