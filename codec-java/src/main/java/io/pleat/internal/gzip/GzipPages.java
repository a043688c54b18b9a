package io.pleat.internal.gzip;

import static io.pleat.internal.buffer.BlockException.DAMAGED;

import io.pleat.internal.buffer.BlockException;
import io.pleat.internal.buffer.Region;
import io.pleat.internal.settings.DeflateLevel;
import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.Signatures;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** gzip between two whole buffers, as Parquet's pages hold it. Stateless and thread-safe. */
public final class GzipPages {
  private static final int OVERHEAD = GzipHeader.FIXED_SIZE + GzipHeader.TRAILER_SIZE;

  /** Each member's call copies the rest of the page, so a page of more is read as a stream. */
  private static final int MOST_MEMBERS = 8;

  private static final int CHUNK_SIZE = 64 * 1024;

  private final DeflateCodec codec;

  /** Takes what {@link DeflateCodec} takes, and throws as it does. */
  public GzipPages(Settings settings, DeflateLevel hostLevel) {
    codec = DeflateCodec.of(settings, hostLevel);
  }

  /** The room that {@link #compress} needs, for up to 1 GiB. */
  public static int maxCompressedSize(int rawSize) {
    return DeflateCodec.maxCompressedSize(rawSize) + OVERHEAD;
  }

  /**
   * Writes one member with no extra field, and returns its size.
   *
   * @param out at least {@link #maxCompressedSize}; all of it may be overwritten
   */
  public int compress(Region raw, Region out) throws IOException {
    ByteBuffer page = littleEndian(out);
    GzipHeader.putMinimal(page);
    try {
      PieceWriter.putPiece(codec, raw, 0, /* last= */ true, page);
    } catch (BlockException e) {
      throw new IOException("gzip page of " + raw.length() + " bytes " + e.getMessage(), e);
    }
    Tally.of(raw).putInto(page);
    return page.position();
  }

  /**
   * Decodes members that must fill {@code raw} exactly, and checks each. As in Parquet's own
   * reader, whatever follows them that is not gzip is ignored, and an empty page needs no member.
   */
  public void decompress(Region page, Region raw) throws IOException {
    ByteBuffer bytes = littleEndian(page);
    if (decodesAsOneMember(page, bytes, raw)) {
      return;
    }
    Region rest = raw;
    for (int members = 0;
        rest.length() > 0 || GzipHeader.find(bytes, bytes.position()) != null;
        members++) {
      if (members == MOST_MEMBERS) {
        decodeAsStream(page, raw.asBuffer());
        return;
      }
      int start = bytes.position();
      try {
        rest = rest.skip(decodeMember(page, bytes, rest));
      } catch (BlockException e) {
        throw new IOException(
            "gzip member at byte "
                + start
                + " of a page of "
                + raw.length()
                + " raw bytes "
                + e.getMessage(),
            e);
      }
    }
  }

  /**
   * The same members, for a page of unknown raw size. Wrong bytes may come before the error for
   * them. The page must not change while it is read.
   */
  public InputStream open(Region page) {
    return PageMembers.open(codec, littleEndian(page));
  }

  private void decodeAsStream(Region page, ByteBuffer raw) throws IOException {
    byte[] chunk = new byte[CHUNK_SIZE];
    try (InputStream members = open(page)) {
      int count;
      while ((count = members.read(chunk)) >= 0 && count <= raw.remaining()) {
        raw.put(chunk, 0, count);
      }
      if (count >= 0 || raw.hasRemaining()) {
        throw new IOException(
            "gzip page does not have the "
                + raw.limit()
                + " raw bytes that its header gives"
                + DAMAGED);
      }
    }
  }

  /** The usual page, which a device can take because its checksum is known beforehand. */
  private boolean decodesAsOneMember(Region page, ByteBuffer bytes, Region raw) {
    GzipHeader header = GzipHeader.find(bytes, 0);
    int bodyEnd = page.length() - GzipHeader.TRAILER_SIZE;
    if (header == null || bodyEnd <= header.size()) {
      return false;
    }
    Tally trailer = Tally.at(bytes, bodyEnd);
    if (trailer.length() != raw.length()) {
      return false;
    }
    CheckedBlock body =
        new CheckedBlock(header.size(), bodyEnd - header.size(), raw.length(), trailer.crc());
    try {
      codec.decompressChecked(page, List.of(body), raw);
      return true;
    } catch (BlockException e) {
      // It may be several members; if it is damaged, decoding them one by one will say how.
      return false;
    }
  }

  /** Decodes the member at the buffer's position and moves past it. Returns its raw size. */
  private int decodeMember(Region page, ByteBuffer bytes, Region raw) throws BlockException {
    int start = bytes.position();
    if (!GzipHeader.mayStartAt(bytes, start)) {
      byte[] head = new byte[Math.min(Signatures.LENGTH, bytes.remaining())];
      bytes.get(head);
      throw new BlockException("is not gzip: " + Signatures.describe(head));
    }
    GzipHeader header = GzipHeader.parse(bytes, start);
    if (header == null) {
      throw new BlockException("is missing or cut short" + DAMAGED);
    }
    Progress progress = codec.decompressFirst(page.skip(start + header.size()), raw);
    int bodyEnd = start + header.size() + progress.consumed();
    if (page.length() - bodyEnd < GzipHeader.TRAILER_SIZE) {
      throw new BlockException("is cut short in its trailer" + DAMAGED);
    }
    Tally.of(raw.slice(0, progress.produced())).verify(Tally.at(bytes, bodyEnd));
    bytes.position(bodyEnd + GzipHeader.TRAILER_SIZE);
    return progress.produced();
  }

  private static ByteBuffer littleEndian(Region region) {
    return region.asBuffer().order(ByteOrder.LITTLE_ENDIAN);
  }
}
