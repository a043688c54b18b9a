package io.pleat.benchmarks.race;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;

/** A codec as its host calls it. It is sent to JMH's JVM; {@code toString} names it. */
public interface StreamCodec extends Serializable {
  /** Opens a stream that compresses into {@code sink}. */
  OutputStream writer(OutputStream sink) throws IOException;

  /** Opens a stream that decompresses {@code source}. */
  InputStream reader(InputStream source) throws IOException;
}
