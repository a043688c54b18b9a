package io.pleat.benchmarks.codecs.lz4;

import io.pleat.benchmarks.harness.race.Blocks;
import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.lz4.Lz4Batch;
import io.pleat.internal.lz4.Lz4Codec;
import io.pleat.internal.lz4.Lz4Variant;
import io.pleat.internal.settings.Settings;
import java.util.Locale;

/** Pleat's decoder, adaptive or held to one variant. */
public final class PleatDecoder implements Lz4Decoder {
  private static final long serialVersionUID = 1;
  private static final Settings SETTINGS = Settings.fromSystemProperties();

  /** How many blocks it is given in a call. */
  public enum Feed {
    SINGLY,
    IN_PAIRS
  }

  private final Lz4Variant variant;
  private final Feed feed;

  /** A decoder that is given its blocks in that way. */
  public PleatDecoder(Lz4Variant variant, Feed feed) {
    this.variant = variant;
    this.feed = feed;
  }

  @Override
  public void decompress(Blocks blocks) throws BlockException {
    Lz4Codec codec = Lz4Codec.of(SETTINGS, variant);
    if (feed == Feed.SINGLY) {
      singly(codec, blocks);
    } else {
      inPairs(codec, blocks);
    }
  }

  private static void singly(Lz4Codec codec, Blocks blocks) throws BlockException {
    for (int i = 0; i < blocks.count(); i++) {
      codec.decompress(
          Region.of(blocks.packed, blocks.packedEdges[i], blocks.packedSize(i)),
          Region.of(blocks.decoded, blocks.rawEdges[i], blocks.rawSize(i)));
    }
  }

  private static void inPairs(Lz4Codec codec, Blocks blocks) throws BlockException {
    Lz4Batch pair = new Lz4Batch();
    for (int i = 0; i < blocks.count(); i++) {
      pair.add(
          blocks.packedEdges[i],
          blocks.packedSize(i),
          /* stored= */ false,
          blocks.rawEdges[i],
          blocks.rawSize(i));
      if (pair.count() == 2 || i == blocks.count() - 1) {
        codec.decompressEach(Region.of(blocks.packed), pair, Region.of(blocks.decoded));
        pair.clear();
      }
    }
  }

  @Override
  public String toString() {
    if (variant != Lz4Variant.ADAPTIVE) {
      return variant.name().toLowerCase(Locale.ROOT);
    }
    return feed == Feed.SINGLY ? "pleat" : "pleat in pairs";
  }
}
