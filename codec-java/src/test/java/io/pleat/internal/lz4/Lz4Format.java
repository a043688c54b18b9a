package io.pleat.internal.lz4;

import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.Framing;
import io.pleat.internal.stream.Streams;
import io.pleat.internal.stream.Subject;
import io.pleat.internal.stream.Subject.Checksum;
import java.io.IOException;

/** The framings with their default settings, and what each can tell. */
enum Lz4Format {
  BLOCK,
  HADOOP,
  FRAME;

  static final Settings SETTINGS = Settings.fromSystemProperties();

  Framing framing() {
    return this == BLOCK
        ? new Lz4BlockFraming(SETTINGS)
        : this == HADOOP ? new HadoopLz4Framing(SETTINGS) : new Lz4FrameFraming(SETTINGS);
  }

  Subject subject() {
    return this == HADOOP
        ? new Subject(framing(), Checksum.NONE, /* marksItsEnd= */ false)
        : new Subject(framing());
  }

  byte[] compress(byte[] raw) throws IOException {
    return Streams.write(framing(), raw);
  }

  byte[] decompress(byte[] compressed) throws IOException {
    return Streams.read(framing(), compressed);
  }
}
