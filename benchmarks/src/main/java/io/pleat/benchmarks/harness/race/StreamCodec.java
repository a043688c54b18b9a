package io.pleat.benchmarks.harness.race;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** A codec as its host calls it. */
public interface StreamCodec extends Contender {
  /** Opens a stream that compresses into {@code sink}. */
  OutputStream writer(OutputStream sink) throws IOException;

  /** Opens a stream that decompresses {@code source}. */
  InputStream reader(InputStream source) throws IOException;

  @Override
  default Timing run(Lane lane, Workload workload, long start) throws IOException {
    return lane.roundTrip(this, workload, start);
  }
}
