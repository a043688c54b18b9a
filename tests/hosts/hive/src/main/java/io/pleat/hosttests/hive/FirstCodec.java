package io.pleat.hosttests.hive;

import java.io.IOException;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.util.GenericOptionsParser;

/** Takes Hadoop's generic options as any tool does, and uses Pleat's gzip codec. */
public final class FirstCodec {
  private static final String CODEC = "io.pleat.hadoop.PleatGzipCodec";

  private FirstCodec() {}

  /** Prints nothing. */
  public static void main(String[] args) throws IOException {
    Configuration conf = new GenericOptionsParser(args).getConfiguration();
    conf.set("io.compression.codecs", CODEC);
    new CompressionCodecFactory(conf)
        .getCodecByClassName(CODEC)
        .createOutputStream(OutputStream.nullOutputStream())
        .close();
  }
}
