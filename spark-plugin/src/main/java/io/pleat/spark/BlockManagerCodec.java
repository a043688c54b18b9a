package io.pleat.spark;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.apache.spark.SparkEnv;
import org.apache.spark.storage.RDDBlockId;

/**
 * Spark makes its one codec for cached blocks when it first needs it, with that thread's class
 * loader. An executor's network threads, which store replicas and serve remote reads, do not see
 * the jars of {@code --jars}.
 */
final class BlockManagerCodec {
  private BlockManagerCodec() {}

  /** Has Spark make that codec on this thread, unless it exists or cached blocks need none. */
  static void load() {
    SparkEnv spark = SparkEnv.get();
    if (spark == null) {
      return;
    }
    try {
      spark
          .serializerManager()
          .wrapForCompression(new RDDBlockId(0, 0), OutputStream.nullOutputStream())
          .close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** An executor's first task starts by reading a broadcast, so that is a codec's first chance. */
  static void loadFor(Caller caller) {
    if (caller.isBroadcast()) {
      load();
    }
  }
}
