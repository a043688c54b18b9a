package io.pleat.internal.lz4;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.buffer.Status;
import io.pleat.internal.jni.NativeLz4;
import io.pleat.internal.metrics.Counters;
import io.pleat.internal.settings.Settings;

/** LZ4 in the native library: liblz4's encoder and Pleat's decoders. */
final class NativeLz4Codec extends Lz4Codec {
  private final int isaCeiling;
  private final int variant;

  NativeLz4Codec(Settings settings, Lz4Variant variant) {
    super(Counters.NATIVE_LZ4);
    isaCeiling = settings.isaCeilingCode();
    this.variant = variant.code();
  }

  @Override
  long encode(Region raw, Region out) {
    return NativeLz4.compress(
        raw.base(), raw.offset(), raw.length(), out.base(), out.offset(), out.length());
  }

  @Override
  long decode(Region in, Region out, int history) {
    return NativeLz4.decompress(
        in.base(),
        in.offset(),
        in.length(),
        out.base(),
        out.offset(),
        out.length(),
        history,
        variant,
        isaCeiling);
  }

  @Override
  long decodeEach(Region in, Lz4Batch blocks, Region out, boolean hash, int seed) {
    return NativeLz4.decompressEach(
        in.base(),
        in.offset(),
        in.length(),
        out.base(),
        out.offset(),
        out.length(),
        blocks.table(),
        blocks.count(),
        hash,
        seed,
        variant,
        isaCeiling);
  }

  @Override
  public int hash(Region bytes, int seed) throws BlockException {
    return (int)
        Status.check(NativeLz4.xxHash32(bytes.base(), bytes.offset(), bytes.length(), seed));
  }

  @Override
  public XxHash32 newHash(int seed) {
    return new XxHash32() {
      private final long[] state = new long[NativeLz4.xxHash32Words()];
      private boolean fresh = true;

      @Override
      public int update(Region bytes) throws BlockException {
        long hash =
            Status.check(
                NativeLz4.xxHash32Update(
                    state, fresh, seed, bytes.base(), bytes.offset(), bytes.length()));
        fresh = false;
        return (int) hash;
      }
    };
  }
}
