package io.pleat.internal.cli;

import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.FramedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PushbackInputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "decompress", description = "Decompress a file or standard input.")
final class DecompressCommand extends CopyCommand {
  @Option(
      names = "--format",
      paramLabel = "F",
      description =
          "The format to read: "
              + Format.WRITTEN
              + ", qat. Without it, the first bytes decide, and then the extension.")
  @Nullable Format format;

  DecompressCommand(InputStream stdin, OutputStream stdout) {
    super(stdin, stdout);
  }

  @Override
  void convert(Settings settings, InputStream in, OutputStream out) throws IOException {
    PushbackInputStream source = new PushbackInputStream(in, FormatDetection.HEAD_SIZE);
    Format chosen = format;
    if (chosen == null) {
      byte[] head = source.readNBytes(FormatDetection.HEAD_SIZE);
      source.unread(head);
      chosen = FormatDetection.detect(head, input.toString());
    }
    copy(new FramedInputStream(chosen.framing(settings), source), out);
  }
}
