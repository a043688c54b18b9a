package io.pleat.internal.orc;

import io.pleat.internal.installer.LibraryCopy;
import io.pleat.internal.installer.UnknownLibraryException;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Shows a {@link ChunkCodec} to ORC as its {@code CompressionCodec}. A class could implement only
 * the interface that Pleat's own loader sees; a proxy also serves a shaded copy in another loader.
 */
final class CodecProxy implements InvocationHandler {
  private static final Set<String> CODEC_METHODS =
      Set.of(
          "boolean compress(ByteBuffer,ByteBuffer,ByteBuffer,Options)",
          "void decompress(ByteBuffer,ByteBuffer)",
          "void directDecompress(ByteBuffer,ByteBuffer)",
          "boolean isAvailable()",
          "Options getDefaultOptions()",
          "CompressionKind getKind()",
          "void reset()",
          "void destroy()",
          "void close()");
  private static final Set<String> OPTIONS_METHODS =
      Set.of("Options copy()", "Options setSpeed(SpeedModifier)", "Options setData(DataKind)");

  private final ChunkCodec codec;
  private final Object kind;
  private final Class<?> optionsType;

  private CodecProxy(ChunkCodec codec, Object kind, Class<?> optionsType) {
    this.codec = codec;
    this.kind = kind;
    this.optionsType = optionsType;
  }

  /** One object serves every file and thread, so it never needs to go back to the pool. */
  static Object of(ChunkCodec codec, Object kind, LibraryCopy orc)
      throws ClassNotFoundException, UnknownLibraryException {
    // ORC reads without copying only for codecs of this subtype.
    Class<?> codecType = orc.type("impl.DirectDecompressionCodec");
    Class<?> optionsType = orc.type("CompressionCodec$Options");
    checkMethods(codecType, CODEC_METHODS);
    checkMethods(optionsType, OPTIONS_METHODS);
    return proxy(codecType, new CodecProxy(codec, kind, optionsType));
  }

  @Override
  public @Nullable Object invoke(Object self, Method method, Object[] args) throws IOException {
    switch (method.getName()) {
      case "compress":
        boolean quickly = OptionsProxy.behind(args[3]).quickly;
        return codec.compress(
            (ByteBuffer) args[0], (ByteBuffer) args[1], (ByteBuffer) args[2], quickly);
      case "decompress":
      case "directDecompress":
        codec.decompress((ByteBuffer) args[0], (ByteBuffer) args[1]);
        return null;
      case "isAvailable":
        return true;
      case "getDefaultOptions":
        return proxy(optionsType, new OptionsProxy(optionsType, /* quickly= */ false));
      case "getKind":
        return kind;
      case "equals":
        return self == args[0];
      case "hashCode":
        return System.identityHashCode(self);
      case "toString":
        return "Pleat " + codec.kind();
      default: // reset, destroy and close: there is no state.
        return null;
    }
  }

  private static Object proxy(Class<?> type, InvocationHandler handler) {
    return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler);
  }

  private static void checkMethods(Class<?> type, Set<String> known)
      throws UnknownLibraryException {
    for (Method method : type.getMethods()) {
      String signature =
          method.getReturnType().getSimpleName()
              + " "
              + method.getName()
              + Arrays.stream(method.getParameterTypes())
                  .map(Class::getSimpleName)
                  .collect(Collectors.joining(",", "(", ")"));
      if (!Modifier.isStatic(method.getModifiers()) && !known.contains(signature)) {
        throw new UnknownLibraryException("Pleat does not know its method " + signature);
      }
    }
  }

  /** ORC's {@code Options}, which it copies and then changes for each stream of a file. */
  private static final class OptionsProxy implements InvocationHandler {
    private final Class<?> type;
    private boolean quickly;

    OptionsProxy(Class<?> type, boolean quickly) {
      this.type = type;
      this.quickly = quickly;
    }

    static OptionsProxy behind(Object options) {
      return (OptionsProxy) Proxy.getInvocationHandler(options);
    }

    @Override
    public Object invoke(Object self, Method method, Object[] args) {
      switch (method.getName()) {
        case "copy":
          return proxy(type, new OptionsProxy(type, quickly));
        case "setSpeed":
          // FASTEST and FAST are zlib's levels 1 and 2 in ORC's own codec.
          quickly = !((Enum<?>) args[0]).name().equals("DEFAULT");
          return self;
        case "equals":
          return self.getClass().isInstance(args[0]) && behind(args[0]).quickly == quickly;
        case "hashCode":
          return Boolean.hashCode(quickly);
        case "toString":
          return quickly ? "fast" : "default";
        default: // setData: Pleat treats text and binary data alike.
          return self;
      }
    }
  }
}
