package io.pleat.internal.cli;

import io.pleat.internal.settings.Settings;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A command that turns one input into one output, each a file or a standard stream. */
abstract class CopyCommand implements Callable<Integer> {
  private static final Path STANDARD_STREAM = Path.of("-");
  private static final Path STDIN_FILE = Path.of("/dev/stdin");
  private static final Path STDOUT_FILE = Path.of("/dev/stdout");
  private static final int STDOUT = 1;
  private static final int STDERR = 2;
  private static final int CHUNK_SIZE = 128 * 1024;

  @Spec @Nullable CommandSpec spec;

  @Parameters(
      paramLabel = "IN",
      arity = "0..1",
      description = "The file to read. Without it, or with -, standard input.")
  Path input = STANDARD_STREAM;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      description =
          "The file to write, which is replaced only on success. Without it, or with -,"
              + " standard output.")
  Path output = STANDARD_STREAM;

  private final InputStream stdin;
  private final OutputStream stdout;

  CopyCommand(InputStream stdin, OutputStream stdout) {
    this.stdin = stdin;
    this.stdout = stdout;
  }

  /** Converts all of the input, and closes neither stream. */
  abstract void convert(Settings settings, InputStream in, OutputStream out) throws IOException;

  @Override
  public final Integer call() throws IOException {
    Settings settings = Main.settings(spec());
    boolean fromFile = !input.equals(STANDARD_STREAM);
    try (InputStream in = fromFile ? new FileInputStream(input.toFile()) : stdin) {
      // Opened by name, /dev/stdout would replace a file that the shell is appending to.
      if (output.equals(STANDARD_STREAM) || output.equals(STDOUT_FILE)) {
        convertNamingFailures(settings, in, stdout);
      } else {
        refuseToReplace(fromFile ? input : STDIN_FILE);
        try (OutputFile file = OutputFile.open(output)) {
          convertNamingFailures(settings, in, file.stream());
          file.commit();
        }
      }
    }
    return ExitCode.OK;
  }

  static void copy(InputStream in, OutputStream out) throws IOException {
    byte[] chunk = new byte[CHUNK_SIZE];
    for (int count; (count = in.read(chunk)) >= 0; ) {
      out.write(chunk, 0, count);
    }
  }

  private void convertNamingFailures(Settings settings, InputStream in, OutputStream out)
      throws IOException {
    try (InputStream metered = metered(in, out.equals(stdout))) {
      convert(settings, metered, out);
    } catch (IOException e) {
      String from = input.equals(STANDARD_STREAM) ? "standard input" : input.toString();
      String to = output.equals(STANDARD_STREAM) ? "standard output" : output.toString();
      throw new IOException(
          "cannot " + spec().name() + " " + from + " to " + to + ": " + e.getMessage(), e);
    }
  }

  /** Progress goes to a terminal, unless the output goes there too. */
  private InputStream metered(InputStream in, boolean toStdout) {
    boolean shown =
        ProgressMeter.isTerminal(STDERR) && !(toStdout && ProgressMeter.isTerminal(STDOUT));
    File file = (input.equals(STANDARD_STREAM) ? STDIN_FILE : input).toFile();
    return new ProgressMeter(
        in,
        file.isFile() ? file.length() : ProgressMeter.UNKNOWN_SIZE,
        shown ? spec().commandLine().getErr() : new PrintWriter(Writer.nullWriter()),
        System::nanoTime);
  }

  private void refuseToReplace(Path source) throws IOException {
    if (Files.isRegularFile(source) && Files.exists(output) && Files.isSameFile(source, output)) {
      throw new ParameterException(
          spec().commandLine(), output + " is also the input; name another output file");
    }
  }

  private CommandSpec spec() {
    return Objects.requireNonNull(spec, "set by picocli");
  }
}
