package io.pleat.fuzz;

import static java.util.stream.Collectors.toList;

import io.pleat.internal.buffer.Region;
import io.pleat.internal.parquet.PageCodecs;
import io.pleat.internal.parquet.PageDecoder;
import java.util.List;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;

/** A codec of Parquet's pages, on each engine. */
final class PageFormat {
  private final List<PageDecoder> engines;

  PageFormat(CompressionCodecName name) {
    engines = Engines.eachInHadoop(conf -> new PageCodecs(conf).decoder(name).orElseThrow());
  }

  /** Reads a page whose header gives this size. */
  List<Outcome> decode(byte[] page, int rawSize) {
    return engines.stream()
        .map(
            decoder ->
                Outcome.ofPleat(
                    out -> {
                      byte[] raw = new byte[rawSize];
                      decoder.decode(Region.of(page), Region.of(raw));
                      out.writeBytes(raw);
                    }))
        .collect(toList());
  }

  /** Reads a page without knowing its size. */
  List<Outcome> open(byte[] page) {
    return engines.stream()
        .map(
            decoder ->
                Outcome.ofPleat(out -> Outcome.copy(decoder.open(Region.of(page)), 8192, out)))
        .collect(toList());
  }
}
