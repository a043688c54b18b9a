package io.pleat.internal.parquet;

import io.pleat.internal.lz4.Lz4Codec;
import io.pleat.internal.lz4.Lz4Decoder;
import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Settings;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.apache.hadoop.io.compress.Decompressor;

/**
 * The page formats that Pleat takes over, each under Parquet's name for it. Pleat writes a format
 * if its decoder is also a {@link PageEncoder}, and otherwise leaves the writing to Parquet.
 *
 * <p>Hadoop and Parquet pool decompressors by class, so each row makes a subclass of its own.
 */
@SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
enum PageFormat {
  GZIP(".gz", GzipPageCodec::new, codec -> new PageDecompressor(codec) {}),
  LZ4_RAW(
      ".lz4",
      (settings, level) -> new BlockPageCodec("LZ4", Lz4Codec.of(settings), Lz4Decoder::rawSizeOf),
      codec -> new PageDecompressor(codec) {}),
  LZ4(
      ".lz4",
      (settings, level) -> new OldLz4PageDecoder(settings),
      codec -> new PageDecompressor(codec) {});

  final String extension;
  private final BiFunction<Settings, DeflateLevel, PageDecoder> newCodec;
  private final Function<PageDecoder, Decompressor> newDecompressor;

  PageFormat(
      String extension,
      BiFunction<Settings, DeflateLevel, PageDecoder> newCodec,
      Function<PageDecoder, Decompressor> newDecompressor) {
    this.extension = extension;
    this.newCodec = newCodec;
    this.newDecompressor = newDecompressor;
  }

  /** The level is the host's, and applies only to GZIP. */
  PageDecoder newCodec(Settings settings, DeflateLevel level) {
    return newCodec.apply(settings, level);
  }

  Decompressor newDecompressor(PageDecoder codec) {
    return newDecompressor.apply(codec);
  }
}
