package io.pleat.internal.cli;

import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.FramedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "decompress", description = "Decompress a file or standard input.")
final class DecompressCommand extends CopyCommand {
  @Option(
      names = "--format",
      paramLabel = "F",
      description = "The format to read: pleat, which is also the default.")
  Format format = Format.PLEAT;

  DecompressCommand(InputStream stdin, OutputStream stdout) {
    super(stdin, stdout);
  }

  @Override
  void convert(Settings settings, InputStream in, OutputStream out) throws IOException {
    copy(new FramedInputStream(format.framing(settings), in), out);
  }
}
