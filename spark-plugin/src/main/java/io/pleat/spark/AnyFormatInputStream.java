package io.pleat.spark;

import io.pleat.internal.stream.Signatures;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * Reads Pleat's format, or that of one of Spark's codecs if the bytes start with its magic. Spark
 * does not record which codec wrote a checkpoint. Nothing is read until bytes are asked for.
 */
final class AnyFormatInputStream extends InputStream {
  private final PushbackInputStream source;
  private final BiFunction<String, InputStream, InputStream> sparksReader;
  private InputStream decoded;
  private boolean chosen;

  /**
   * Starts with Pleat's reader, which also says what is wrong with bytes of no known format.
   *
   * @param sparksReader takes the short name of one of Spark's codecs
   */
  AnyFormatInputStream(
      InputStream source,
      UnaryOperator<InputStream> pleatsReader,
      BiFunction<String, InputStream, InputStream> sparksReader) {
    this.source =
        new PushbackInputStream(source, Signatures.LENGTH) {
          // The inherited method clears fields that a read on another thread may be using.
          @Override
          public synchronized void close() throws IOException {
            source.close();
          }
        };
    this.sparksReader = sparksReader;
    decoded = pleatsReader.apply(this.source);
  }

  @Override
  public int read() throws IOException {
    return decoded().read();
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    return (length == 0 ? decoded : decoded()).read(bytes, offset, length);
  }

  @Override
  public long skip(long count) throws IOException {
    return decoded().skip(count);
  }

  @Override
  public int available() throws IOException {
    return decoded.available();
  }

  @Override
  public void close() throws IOException {
    chosen = true;
    decoded.close();
  }

  private InputStream decoded() throws IOException {
    if (!chosen) {
      chosen = true;
      try {
        Optional<String> codec = Signatures.sparkCodecOf(source);
        if (codec.isPresent()) {
          decoded = sparksReader.apply(codec.get(), source);
        }
      } catch (EOFException e) {
        // Spark's deserializers take an EOFException for a clean end.
        throw new IOException("Pleat's source was cut short in its header: " + e, e);
      }
    }
    return decoded;
  }
}
