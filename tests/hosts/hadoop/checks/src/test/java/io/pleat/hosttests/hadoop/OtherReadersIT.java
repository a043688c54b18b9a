package io.pleat.hosttests.hadoop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.pleat.hadoop.PleatDeflateCodec;
import io.pleat.hadoop.PleatGzipCodec;
import io.pleat.hadoop.PleatLz4Codec;
import io.pleat.testkit.Command;
import io.pleat.testkit.Result;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.util.ReflectionUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files pass between Pleat and programs that do not know it. */
class OtherReadersIT {
  private static final byte[] TEXT = Lines.bytes(Lines.of(Lines.MANY));
  private static final List<byte[]> TEXTS = List.of(TEXT, Arrays.copyOf(TEXT, 100), new byte[0]);
  private static final String PYTHON =
      "import sys, %1$s; sys.stdout.buffer.write(%1$s.decompress(sys.stdin.buffer.read()))";

  private final Configuration conf = new Configuration();
  @TempDir Path folder;

  @Test
  void theJarAloneChangesNoCodec() {
    assertThat(PleatGzipCodec.class.getProtectionDomain().getCodeSource().getLocation().getPath())
        .endsWith("/pleat.jar");
    assertThat(CompressionCodecFactory.getCodecClasses(conf))
        .isNotEmpty()
        .allMatch(codec -> codec.getName().startsWith("org.apache.hadoop."));
  }

  @ParameterizedTest
  @ValueSource(classes = {PleatGzipCodec.class, PleatDeflateCodec.class, PleatLz4Codec.class})
  void stockHadoopAndPleatReadEachOther(Class<? extends CompressionCodec> type) throws IOException {
    Configuration listed = new Configuration(conf);
    listed.set("io.compression.codecs", type.getName());
    String name = "file" + ReflectionUtils.newInstance(type, conf).getDefaultExtension();
    CompressionCodec pleat = codecFor(name, listed);
    CompressionCodec stock = codecFor(name, conf);
    assertThat(pleat).isInstanceOf(type);
    assertThat(stock).isNotInstanceOf(type);

    for (byte[] text : TEXTS) {
      assertThat(read(stock, write(pleat, text))).isEqualTo(text);
      assertThat(read(pleat, write(stock, text))).isEqualTo(text);
    }
  }

  @Test
  void aFileOfNoBytesIsAnErrorAsInStockHadoop() throws IOException {
    Path file = Files.createFile(folder.resolve("empty.gz"));
    assertThatIOException().isThrownBy(() -> read(codecFor("empty.gz", conf), file));
    assertThatIOException()
        .isThrownBy(() -> new SplitFile(folder, new byte[0], conf).read(0, 0))
        .withMessageContaining("cut short at byte 0");
  }

  @ParameterizedTest
  @CsvSource({"false,6", "false,fast", "true,6"})
  void gzipOpensEverywhere(boolean bgzf, String level) throws Exception {
    conf.setBoolean("pleat.gzip.bgzf", bgzf);
    conf.set("pleat.deflate.level", level);
    for (byte[] text : TEXTS) {
      Path file = write(ReflectionUtils.newInstance(PleatGzipCodec.class, conf), text);
      assertThat(output(file, "gzip", "-d")).isEqualTo(text);
      assertThat(output(file, "python3", "-c", String.format(PYTHON, "gzip"))).isEqualTo(text);
      assertThat(read(codecFor("file.gz", conf), file)).isEqualTo(text);
    }
  }

  @Test
  void bgzipIndexesBgzfAndSeeksInIt() throws Exception {
    conf.setBoolean("pleat.gzip.bgzf", true);
    Path file = write(ReflectionUtils.newInstance(PleatGzipCodec.class, conf), TEXT);
    assertThat(output(file, "bgzip", "-d")).isEqualTo(TEXT);
    output(file, "bgzip", "--reindex", file.toString());
    assertThat(output(file, "bgzip", "-b", "1000000", "-s", "70000", file.toString()))
        .isEqualTo(Arrays.copyOfRange(TEXT, 1_000_000, 1_070_000));
  }

  @Test
  void pythonOpensDeflate() throws Exception {
    Path file = write(ReflectionUtils.newInstance(PleatDeflateCodec.class, conf), TEXT);
    assertThat(output(file, "python3", "-c", String.format(PYTHON, "zlib"))).isEqualTo(TEXT);
  }

  @ParameterizedTest
  @CsvSource({"bgzip,5", "gzip,1"})
  void filesFromOtherProgramsAreReadOnce(String program, int splitsWithLines) throws Exception {
    byte[] compressed = output(Files.write(folder.resolve("text"), TEXT), program, "-c");
    SplitFile file = new SplitFile(folder, compressed, new Configuration());
    List<List<String>> splits = file.readInSplitsOf(compressed.length / 5 + 1);
    assertThat(SplitFile.joined(splits)).isEqualTo(Lines.of(Lines.MANY));
    assertThat(splits).filteredOn(lines -> !lines.isEmpty()).hasSize(splitsWithLines);
  }

  private static CompressionCodec codecFor(String name, Configuration conf) {
    return new CompressionCodecFactory(conf).getCodec(new org.apache.hadoop.fs.Path(name));
  }

  private Path write(CompressionCodec codec, byte[] text) throws IOException {
    Path file = folder.resolve("file" + codec.getDefaultExtension());
    try (OutputStream out = codec.createOutputStream(Files.newOutputStream(file))) {
      out.write(text);
    }
    return file;
  }

  private static byte[] read(CompressionCodec codec, Path file) throws IOException {
    try (InputStream in = codec.createInputStream(Files.newInputStream(file))) {
      return in.readAllBytes();
    }
  }

  private static byte[] output(Path input, String... command)
      throws IOException, InterruptedException {
    Result result = Command.of(List.of(command)).inputFrom(input).succeed();
    assertThat(result.errors()).isEmpty();
    return result.bytes();
  }
}
