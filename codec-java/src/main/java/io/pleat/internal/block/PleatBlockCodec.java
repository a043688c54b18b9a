package io.pleat.internal.block;

import io.pleat.internal.jni.Native;
import io.pleat.internal.jni.NativeLibrary;
import io.pleat.internal.log.Log;
import io.pleat.internal.settings.Choices;
import io.pleat.internal.settings.CpuLevel;
import io.pleat.internal.settings.Settings;

/** The bodies of Pleat's own format: rows as columns, and other bytes by a general compressor. */
public final class PleatBlockCodec implements BlockCodec {
  /** The checksum and the method with which every body starts. */
  public static final int BODY_PREFIX_SIZE = 5;

  private static final int NO_CPU_CEILING = -1;

  private final int compressor;
  private final int cpuCeiling;

  /**
   * Loads the native library if this is its first use.
   *
   * @throws IllegalStateException if it cannot be loaded
   */
  public PleatBlockCodec(Settings settings) {
    NativeLibrary.require();
    compressor = settings.compressor().code();
    cpuCeiling = settings.cpuCeiling().map(CpuLevel::code).orElse(NO_CPU_CEILING);
    Log.infoOnce(
        "Pleat is on, with compressor "
            + Choices.nameOf(settings.compressor())
            + " and instruction set "
            + Choices.nameOf(CpuLevel.ofCode(Native.cpuLevel(cpuCeiling))));
  }

  @Override
  public int maxBodySize(int rawSize) {
    return BODY_PREFIX_SIZE + rawSize;
  }

  @Override
  public CompressedBlock compress(
      byte[] raw,
      int rawOffset,
      int rawLength,
      boolean ending,
      byte[] body,
      int bodyOffset,
      int sequence)
      throws BlockException {
    long result =
        Native.compressBlock(
            raw,
            rawOffset,
            rawLength,
            ending,
            body,
            bodyOffset,
            body.length - bodyOffset,
            sequence,
            compressor,
            cpuCeiling);
    check(result);
    return new CompressedBlock((int) (result >>> Integer.SIZE), (int) result);
  }

  @Override
  public void decompress(
      byte[] body,
      int bodyOffset,
      int bodySize,
      byte[] raw,
      int rawOffset,
      int rawCapacity,
      int rawSize,
      int sequence)
      throws BlockException {
    check(
        Native.decompressBlock(
            body,
            bodyOffset,
            bodySize,
            raw,
            rawOffset,
            rawCapacity,
            rawSize,
            sequence,
            cpuCeiling));
  }

  private static void check(long result) throws BlockException {
    if (result < 0) {
      throw new BlockException(describe((int) result));
    }
  }

  private static String describe(int status) {
    switch (status) {
      case Native.MALFORMED:
        return "is malformed; the file or the transfer is damaged";
      case Native.CHECKSUM_MISMATCH:
        return "fails its checksum; the file or the transfer is damaged";
      case Native.UNKNOWN_METHOD:
        return "uses an unknown method; it is damaged, or a newer Pleat wrote it";
      case Native.OUT_OF_MEMORY:
        return "needs more native memory than the process can get; raise its limit";
      case Native.BAD_ARGUMENTS:
        return "lies outside its buffer; a stream must be used by one thread at a time";
      default:
        return "failed with the unknown native status " + status;
    }
  }
}
