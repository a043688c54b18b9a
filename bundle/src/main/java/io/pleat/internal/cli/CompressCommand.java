package io.pleat.internal.cli;

import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.FramedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

@Command(name = "compress", description = "Compress a file or standard input.")
final class CompressCommand extends CopyCommand {
  @Option(
      names = "--format",
      paramLabel = "F",
      required = true,
      converter = WrittenFormat.class,
      description = "The format to write: " + Format.WRITTEN + ".")
  Format format = Format.PLEAT;

  CompressCommand(InputStream stdin, OutputStream stdout) {
    super(stdin, stdout);
  }

  @Override
  void convert(Settings settings, InputStream in, OutputStream out) throws IOException {
    // Finished only on success: after a failed read, an end marker would make the part look whole.
    FramedOutputStream compressed = new FramedOutputStream(format.framing(settings), out);
    copy(in, compressed);
    compressed.finish();
  }

  static final class WrittenFormat implements ITypeConverter<Format> {
    @Override
    public Format convert(String text) {
      return Format.parseWritten(text);
    }
  }
}
