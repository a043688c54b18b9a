package io.pleat.benchmarks.codecs.deflate;

import io.pleat.benchmarks.harness.race.StreamCodec;
import io.pleat.internal.gzip.GzipFraming;
import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.FramedInputStream;
import io.pleat.internal.stream.FramedOutputStream;
import io.pleat.internal.stream.Framing;
import java.io.InputStream;
import java.io.OutputStream;

/** Pleat's gzip streams, on whichever engine it chooses. */
public enum PleatGzip implements StreamCodec {
  DEFAULT("pleat", DeflateLevel.DEFAULT),
  FAST("pleat fast", DeflateLevel.FAST);

  private final String label;

  @SuppressWarnings("ImmutableEnumChecker") // It holds nothing but its settings.
  private final Framing framing;

  PleatGzip(String label, DeflateLevel level) {
    this.label = label;
    this.framing = new GzipFraming(Settings.fromSystemProperties(), level);
  }

  @Override
  public OutputStream writer(OutputStream sink) {
    return new FramedOutputStream(framing, sink);
  }

  @Override
  public InputStream reader(InputStream source) {
    return new FramedInputStream(framing, source);
  }

  @Override
  public String toString() {
    return label;
  }
}
