package io.pleat.benchmarks.codecs.tables;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.orc.OrcFile;
import org.apache.orc.OrcProto;
import org.apache.orc.Reader;
import org.apache.orc.StripeInformation;
import org.apache.orc.impl.RecordReaderImpl;

/** Takes from an ORC file that is compressed with zlib the bytes that its codec was given. */
final class OrcChunks {
  private OrcChunks() {}

  /**
   * Its chunks. Each starts with a byte more: the kind of its stream, by which ORC sets a level.
   */
  static List<byte[]> of(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    List<byte[]> chunks = new ArrayList<>();
    try (Reader reader =
            OrcFile.createReader(
                new org.apache.hadoop.fs.Path(file.toUri()),
                OrcFile.readerOptions(new Configuration()));
        RecordReaderImpl rows = (RecordReaderImpl) reader.rows()) {
      for (StripeInformation stripe : reader.getStripes()) {
        int start = (int) stripe.getOffset();
        for (OrcProto.Stream stream : rows.readStripeFooter(stripe).getStreamsList()) {
          InputStream in = new ByteArrayInputStream(bytes, start, (int) stream.getLength());
          while (in.available() > 0) {
            chunks.add(readChunk(stream.getKind(), in));
          }
          start += (int) stream.getLength();
        }
      }
    }
    return chunks;
  }

  /** A chunk's header is twice its length, plus 1 if it is stored as it is. */
  private static byte[] readChunk(OrcProto.Stream.Kind kind, InputStream in) throws IOException {
    int header = in.read() | (in.read() << 8) | (in.read() << 16);
    InputStream body = new ByteArrayInputStream(in.readNBytes(header / 2));
    ByteArrayOutputStream chunk = new ByteArrayOutputStream();
    chunk.write(kind.getNumber());
    Inflater inflater = new Inflater(/* nowrap= */ true);
    (header % 2 == 1 ? body : new InflaterInputStream(body, inflater)).transferTo(chunk);
    inflater.end();
    return chunk.toByteArray();
  }
}
