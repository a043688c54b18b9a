package io.pleat.internal.pleat;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.Status;
import io.pleat.internal.devices.EngineChoice;
import io.pleat.internal.devices.Route;
import io.pleat.internal.devices.Startup;
import io.pleat.internal.jni.Native;
import io.pleat.internal.log.Log;
import io.pleat.internal.settings.Choices;
import io.pleat.internal.settings.Compressor;
import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Engine;
import io.pleat.internal.settings.Isa;
import io.pleat.internal.settings.Settings;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The bodies of Pleat's own format: rows as columns, and other bytes by a general compressor. */
public final class PleatBlockCodec implements BlockCodec {
  /** The checksum and the method with which every body starts. */
  public static final int BODY_PREFIX_SIZE = 5;

  private final int compressor;
  private final int isaCeiling;
  private final Route route;

  /** Null where the native library does the work. */
  private final @Nullable JavaPleatCodec plain;

  /**
   * Loads the native library if this is its first use.
   *
   * @throws IllegalStateException if an engine that the settings name cannot start
   */
  public PleatBlockCodec(Settings settings) {
    compressor = settings.compressor().code();
    isaCeiling = settings.isaCeilingCode();
    String worker;
    if (EngineChoice.isJava(settings)) {
      route = Route.SOFTWARE;
      plain = new JavaPleatCodec(settings.compressor(), levelOf(settings));
      worker = " in plain Java";
    } else {
      route = routeFor(settings);
      plain = null;
      worker = " and instruction set " + Choices.nameOf(Isa.ofCode(Native.cpuLevel(isaCeiling)));
    }
    Log.infoOnce("Pleat is on, with compressor " + Choices.nameOf(settings.compressor()) + worker);
  }

  private PleatBlockCodec(PleatBlockCodec shared) {
    compressor = shared.compressor;
    isaCeiling = shared.isaCeiling;
    route = shared.route.forStream();
    plain = shared.plain;
  }

  private static DeflateLevel levelOf(Settings settings) {
    return settings.deflateLevel().orElse(DeflateLevel.FAST);
  }

  // With another compressor no device is looked for, and deflate that others wrote is read in
  // software. Still, an engine that the user names must be there.
  private static Route routeFor(Settings settings) {
    if (settings.compressor() == Compressor.DEFLATE) {
      return Route.start(settings.engine(), levelOf(settings));
    }
    if (settings.engine() != Engine.AUTO) {
      Startup.require(settings.engine());
    }
    return Route.SOFTWARE;
  }

  /**
   * Returns a codec for the blocks of one stream. Once a device has proved unable to take that
   * stream's input, it is not offered the rest.
   */
  public PleatBlockCodec forStream() {
    return route.hasDevice() ? new PleatBlockCodec(this) : this;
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
      int sequence,
      @Nullable Hints hints)
      throws BlockException {
    if (plain != null) {
      int bodySize = plain.compress(raw, rawOffset, rawLength, body, bodyOffset, sequence);
      return new CompressedBlock(rawLength, bodySize);
    }
    LongUnaryOperator call =
        address ->
            Native.compressBlock(
                raw,
                rawOffset,
                rawLength,
                ending,
                body,
                bodyOffset,
                sequence,
                address,
                compressor,
                isaCeiling,
                route.code());
    long result = route.settle(hints == null ? call.applyAsLong(Hints.NONE) : hints.lendTo(call));
    Status.check(result);
    return new CompressedBlock((int) (result >>> Integer.SIZE), (int) result);
  }

  @Override
  public void decompress(
      byte[] body,
      int bodyOffset,
      int bodySize,
      byte[] raw,
      int rawOffset,
      int rawSize,
      int sequence)
      throws BlockException {
    if (plain != null) {
      Status.check(plain.decompress(body, bodyOffset, bodySize, raw, rawOffset, rawSize, sequence));
      return;
    }
    Status.check(
        route.settle(
            Native.decompressBlock(
                body,
                bodyOffset,
                bodySize,
                raw,
                rawOffset,
                rawSize,
                sequence,
                isaCeiling,
                route.code())));
  }
}
