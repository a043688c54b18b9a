package io.pleat.hadoop;

import static io.pleat.hadoop.Format.read;
import static io.pleat.hadoop.Format.text;
import static io.pleat.hadoop.Format.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CodecPool;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.Compressor;
import org.apache.hadoop.io.compress.CompressorStream;
import org.apache.hadoop.io.compress.Decompressor;
import org.apache.hadoop.io.compress.DecompressorStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The {@link Compressor} and {@link Decompressor} objects, under Hadoop's own generic streams. */
@ParameterizedClass
@EnumSource(Format.class)
class PushedBytesTest {
  /** Pairs of a raw size and the size of the buffer that it passes through. */
  private static final int[][] CASES = {
    {0, 512}, {1, 1}, {3000, 1}, {70_000, 7}, {Format.LARGE, 4096}, {Format.LARGE, 3_000_000}
  };

  private final Format format;
  private final CompressionCodec codec;

  PushedBytesTest(Format format) {
    this.format = format;
    codec = format.codec();
  }

  @Test
  void thePeerReadsWhatOnePooledCompressorWrites() throws IOException {
    Compressor first = CodecPool.getCompressor(codec, conf());
    CodecPool.returnCompressor(first);
    for (int[] sizes : CASES) {
      Compressor compressor = CodecPool.getCompressor(codec, conf());
      assertThat(compressor).isSameAs(first).isExactlyInstanceOf(codec.getCompressorType());
      byte[] raw = text(sizes[0]);
      ByteArrayOutputStream sink = new ByteArrayOutputStream();
      try (OutputStream out = new CompressorStream(sink, compressor, sizes[1])) {
        for (int start = 0; start < raw.length; start += sizes[1]) {
          out.write(raw, start, Math.min(sizes[1], raw.length - start));
        }
      }
      assertThat(compressor.getBytesRead()).isEqualTo(raw.length);
      assertThat(compressor.getBytesWritten()).isEqualTo(sink.size());
      assertThat(read(format.peer(), sink.toByteArray())).isEqualTo(raw);
      CodecPool.returnCompressor(compressor);
    }
  }

  @Test
  void onePooledDecompressorServesAnyBufferSize() throws IOException {
    for (int[] sizes : CASES) {
      byte[] raw = text(sizes[0]);
      for (CompressionCodec writer : new CompressionCodec[] {codec, format.peer()}) {
        Decompressor decompressor = CodecPool.getDecompressor(codec);
        assertThat(decompressor).isExactlyInstanceOf(codec.getDecompressorType());
        assertThat(decompress(decompressor, write(writer, raw), sizes[1])).isEqualTo(raw);
        CodecPool.returnDecompressor(decompressor);
      }
    }
  }

  @Test
  void streamsLaidEndToEndReadAsOneWhereverTheInputIsCut() throws IOException {
    ByteArrayOutputStream joined = new ByteArrayOutputStream();
    ByteArrayOutputStream expected = new ByteArrayOutputStream();
    for (int size : new int[] {40, 0, 90, 1}) {
      joined.write(write(size == 90 ? format.peer() : codec, text(size)));
      expected.write(text(size));
    }
    for (int bufferSize = 1; bufferSize <= joined.size(); bufferSize++) {
      assertThat(decompress(codec.createDecompressor(), joined.toByteArray(), bufferSize))
          .as("parts of %d bytes", bufferSize)
          .isEqualTo(expected.toByteArray());
    }
  }

  @Test
  void oneCallDecompressesAWholeStreamAndFinishes() throws IOException {
    byte[] compressed = write(codec, text(Format.LARGE));
    Decompressor decompressor = codec.createDecompressor();
    assertThat(decompressor.needsInput()).isTrue();
    assertThat(decompressor.finished()).isFalse();
    decompressor.setInput(compressed, 0, compressed.length);
    assertThat(decompressor.needsInput()).isFalse();
    byte[] raw = new byte[Format.LARGE];
    assertThat(decompressor.decompress(raw, 0, raw.length)).isEqualTo(raw.length);
    assertThat(raw).isEqualTo(text(Format.LARGE));
    assertThat(decompressor.finished()).isTrue();
    assertThat(decompressor.getRemaining()).isZero();
  }

  @Test
  void aCutStreamNeverFinishes() throws IOException {
    byte[] compressed = write(codec, text(200));
    for (int length = 0; length < compressed.length; length++) {
      Decompressor decompressor = codec.createDecompressor();
      decompressor.setInput(compressed, 0, length);
      decompressor.decompress(new byte[300], 0, 300);
      assertThat(decompressor.needsInput()).isTrue();
      // BGZF is whole without the 28 bytes of its end block.
      assertThat(decompressor.finished())
          .as("at %d", length)
          .isEqualTo(format == Format.BGZF && length == compressed.length - 28);
    }
  }

  @Test
  void anErrorLastsUntilResetAndNoLonger() throws IOException {
    byte[] foreign = new byte[100];
    Arrays.fill(foreign, (byte) 0xF7);
    Decompressor decompressor = codec.createDecompressor();
    decompressor.setInput(foreign, 0, foreign.length);
    for (int attempt = 0; attempt < 2; attempt++) {
      assertThat(decompressor.needsInput() || decompressor.finished()).isFalse();
      assertThatIOException()
          .isThrownBy(() -> decompressor.decompress(new byte[10], 0, 10))
          .withMessageContaining("byte 0");
    }
    decompressor.reset();
    assertThat(decompress(decompressor, write(codec, text(500)), 64)).isEqualTo(text(500));
  }

  private Configuration conf() {
    return ((Configurable) codec).getConf();
  }

  private static byte[] decompress(Decompressor decompressor, byte[] compressed, int bufferSize)
      throws IOException {
    try (InputStream in =
        new DecompressorStream(new ByteArrayInputStream(compressed), decompressor, bufferSize)) {
      return in.readAllBytes();
    }
  }
}
