package io.pleat.internal.loader;

import com.github.luben.zstd.Zstd;
import io.pleat.internal.stream.Sample;
import java.io.IOException;
import java.util.Arrays;
import net.jpountz.lz4.LZ4Factory;
import org.xerial.snappy.Snappy;

/** The native codecs that hosts load, two of which hold other versions of Pleat's own parts. */
final class Peers {
  private Peers() {}

  static void work() throws IOException {
    byte[] raw = Sample.TEXT.bytes(20_000);
    LZ4Factory lz4 = LZ4Factory.nativeInstance();
    byte[] block = lz4.fastCompressor().compress(raw);
    boolean sound =
        Arrays.equals(raw, Zstd.decompress(Zstd.compress(raw), raw.length))
            && Arrays.equals(raw, lz4.safeDecompressor().decompress(block, raw.length))
            && Arrays.equals(raw, Snappy.uncompress(Snappy.compress(raw)));
    System.out.println("peers: " + sound);
  }
}
