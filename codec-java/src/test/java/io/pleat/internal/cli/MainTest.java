package io.pleat.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pleat.internal.stream.Sample;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class MainTest {
  private final byte[] raw = Sample.TEXT.bytes(400_000);
  private final ByteArrayOutputStream stdout = new ByteArrayOutputStream();
  private final ByteArrayOutputStream stderr = new ByteArrayOutputStream();
  private InputStream stdin = InputStream.nullInputStream();

  @TempDir Path folder;
  private Path input;
  private Path output;

  @BeforeEach
  void writeInput() throws IOException {
    input = Files.write(folder.resolve("in put; $(x).txt"), raw);
    output = folder.resolve("out");
  }

  @Test
  void roundTripsBetweenFilesInSilence() {
    Path back = folder.resolve("back");

    assertThat(run("compress", "--format", "pleat", input, "-o", output)).isZero();
    assertThat(run("decompress", output, "-o", back)).isZero();

    assertThat(output.toFile()).size().isLessThan(raw.length * 2L / 3);
    assertThat(back).hasBinaryContent(raw);
    assertThat(stdout.size()).isZero();
    assertThat(files()).containsExactlyInAnyOrder(input, output, back);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 400_000})
  void roundTripsThroughStandardStreams(int size) {
    stdin = new ByteArrayInputStream(raw, 0, size);
    assertThat(run("compress", "--format", " Pleat ")).isZero();
    stdin = new ByteArrayInputStream(stdout.toByteArray());

    assertThat(run("decompress", "--format=pleat", "-", "-o", "-")).isZero();

    assertThat(stdout.toByteArray()).isEqualTo(Arrays.copyOf(raw, size));
  }

  @Test
  void damagedInputLeavesNoOutputFile() {
    stdin = cutStream();

    assertThat(run("decompress", "-o", output)).isOne();

    assertThat(errors()).contains("pleat: cannot decompress standard input", "cut short at byte");
    assertThat(files()).containsExactly(input);
  }

  @Test
  void damagedInputLeavesAnExistingOutputAsItWas() throws IOException {
    Files.writeString(output, "precious");
    stdin = cutStream();

    assertThat(run("decompress", "-o", output)).isOne();

    assertThat(output).hasContent("precious");
    assertThat(files()).containsExactlyInAnyOrder(input, output);
  }

  @Test
  void successReplacesTheFileBehindALinkAndKeepsItsPermissions() throws IOException {
    Files.writeString(output, "old");
    Files.setPosixFilePermissions(output, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), output);

    assertThat(run("compress", "--format", "pleat", input, "-o", link)).isZero();

    assertThat(link).isSymbolicLink();
    assertThat(Files.getPosixFilePermissions(output))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    assertThat(run("decompress", output)).isZero();
    assertThat(stdout.toByteArray()).isEqualTo(raw);
  }

  @Test
  void theInputIsNeverItsOwnOutputUnderAnyName() throws IOException {
    Path symbolic = Files.createSymbolicLink(folder.resolve("symbolic"), input);
    Path hard = Files.createLink(folder.resolve("hard"), input);

    for (Path same : new Path[] {input, symbolic, hard}) {
      assertThat(run("compress", "--format", "pleat", input, "-o", same)).isEqualTo(2);
      assertThat(errors()).contains("is also the input");
      assertThat(same).hasBinaryContent(raw);
    }
  }

  @Test
  void inputThatFailsMidwayIsNotWrittenAsAWholeStream() {
    stdin =
        new FilterInputStream(new ByteArrayInputStream(raw)) {
          @Override
          public int read(byte[] bytes, int offset, int length) throws IOException {
            if (in.available() == 0) {
              throw new IOException("bad sector");
            }
            return in.read(bytes, offset, length);
          }
        };
    assertThat(run("compress", "--format", "pleat")).isOne();
    assertThat(errors()).contains("bad sector");
    stdin = new ByteArrayInputStream(stdout.toByteArray());

    assertThat(run("decompress")).isOne();
  }

  @Test
  void aFileThatCannotBeOpenedIsNamedWithTheReason() {
    Path missing = folder.resolve("no/such");

    assertThat(run("decompress", missing, "-o", output)).isOne();
    assertThat(errors()).contains(missing + " (No such file");
    assertThat(run("decompress", folder)).isOne();
    assertThat(errors()).contains(folder + " (Is a directory");
    assertThat(run("compress", "--format", "pleat", input, "-o", missing)).isOne();
    assertThat(errors()).contains("cannot create " + missing + " (No such file");
    assertThat(run("compress", "--format", "pleat", input, "-o", folder)).isOne();
    assertThat(errors()).contains(folder + " (Is a directory");
    assertThat(files()).containsExactly(input);
  }

  @Test
  void aNameThatStartsWithAnAtSignIsAFileAndNotAListOfArguments() {
    assertThat(run("decompress", "@" + input)).isOne();

    assertThat(errors()).contains("@" + input + " (No such file");
  }

  @ParameterizedTest
  @CsvSource({
    "'', Missing required subcommand",
    "compres, Did you mean",
    "compress, --format",
    "compress --format rar, the valid values are pleat",
    "decompress a b, 'b'",
    "decompress --fast, --fast",
    "decompress -o, --output"
  })
  void badUsageExitsWithTwoAndSaysWhy(String line, String reason) {
    assertThat(run(line.isEmpty() ? new Object[0] : (Object[]) line.split(" ", -1))).isEqualTo(2);

    assertThat(errors()).contains(reason, "--help");
    assertThat(stdout.size()).isZero();
  }

  @Test
  void helpGoesToStandardOutputAndShowsTheSettings() {
    assertThat(run("--help")).isZero();
    assertThat(stdout.toString(UTF_8)).contains("compress", "decompress", "-Dpleat.compressor");
    assertThat(run("compress", "-h")).isZero();
    assertThat(stdout.toString(UTF_8)).contains("--format", "OUT", "-Dpleat.compressor");
  }

  private InputStream cutStream() {
    assertThat(run("compress", "--format", "pleat", input)).isZero();
    return new ByteArrayInputStream(stdout.toByteArray(), 0, stdout.size() - 1);
  }

  private int run(Object... arguments) {
    stdout.reset();
    stderr.reset();
    String[] words = Arrays.stream(arguments).map(Object::toString).toArray(String[]::new);
    return Main.run(words, stdin, stdout, stderr);
  }

  private String errors() {
    return stderr.toString(UTF_8);
  }

  private Path[] files() {
    return Arrays.stream(folder.toFile().list()).map(folder::resolve).toArray(Path[]::new);
  }
}
