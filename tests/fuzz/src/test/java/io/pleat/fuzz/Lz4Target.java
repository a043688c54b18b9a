package io.pleat.fuzz;

import static io.pleat.fuzz.Bytes.bigEndian;
import static io.pleat.fuzz.Bytes.join;
import static io.pleat.fuzz.Bytes.littleEndian;
import static io.pleat.fuzz.Bytes.noise;
import static io.pleat.fuzz.Bytes.text;

import io.pleat.internal.lz4.HadoopLz4Framing;
import io.pleat.internal.lz4.Lz4BlockFraming;
import io.pleat.internal.lz4.Lz4FrameFraming;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;

/** The three framings of LZ4, and both kinds of Parquet's LZ4 pages. Against lz4-java. */
@SuppressWarnings("EnumOrdinal") // An input names its format by number.
public final class Lz4Target implements Target {
  private enum Format {
    FRAME,
    BLOCK,
    HADOOP,
    RAW_PAGE,
    OLD_PAGE
  }

  private static final int MAX_RATIO = 255;

  static final StreamFormat FRAME = new StreamFormat(Lz4FrameFraming::new, MAX_RATIO);
  static final StreamFormat BLOCK = new StreamFormat(Lz4BlockFraming::new, MAX_RATIO);

  /** With a small buffer, so that short chunks count as full and are decoded in pairs. */
  private static final StreamFormat HADOOP =
      new StreamFormat(settings -> new HadoopLz4Framing(settings, 116), MAX_RATIO);

  private static final PageFormat RAW_PAGE = new PageFormat(CompressionCodecName.LZ4_RAW);
  private static final PageFormat OLD_PAGE = new PageFormat(CompressionCodecName.LZ4);

  /** lz4-java takes these for a clean end. */
  private static final Pattern STRICTER = Pattern.compile("cut short");

  /** Jazzer's entry. */
  public static void fuzzerTestOneInput(byte[] bytes) {
    new Lz4Target().check(Input.parse(bytes));
  }

  @Override
  public List<Input> seeds() throws IOException {
    byte[] raw = join(text(200), noise(100));
    byte[] bare = Lz4Java.compress(raw);
    byte[] run = Lz4Java.compress(new byte[300_000]);
    byte[] frame = FRAME.write(raw, 100);
    byte[] hadoop = HADOOP.write(raw, 100);
    byte[] sized = join(littleEndian(bare.length), bare);
    byte[] chunk = join(bigEndian(bare.length), bare);
    byte[] end = littleEndian(0);
    // One literal, a match that reaches into the block before, and the last literals.
    byte[] linked = join(littleEndian(17), Bytes.of(0x14, 'a', 90, 0, 0xC0), noise(12));

    List<Input> seeds = new ArrayList<>();
    add(
        seeds,
        Format.FRAME,
        frame,
        join(FRAME.write(new byte[0], 1), frame),
        join(Lz4Java.frameHeader(0x60, 0x40), sized, sized, end),
        join(Lz4Java.frameHeader(0x40, 0x40), sized, linked, linked, end),
        join(Lz4Java.frameHeader(0x68, 0x50, 44, 1, 0, 0, 0, 0, 0, 0), sized, end),
        join(Lz4Java.frameHeader(0x60, 0x60), littleEndian(run.length), run, end),
        join(littleEndian(0x184D2A53), littleEndian(3), noise(3), frame),
        join(littleEndian(0x184C2102), sized, sized, frame));
    add(
        seeds,
        Format.BLOCK,
        BLOCK.write(raw, 100),
        join(BLOCK.write(text(40), 40), BLOCK.write(new byte[0], 1), BLOCK.write(raw, 300)),
        BLOCK.write(new byte[200_000], 32_768));
    add(
        seeds,
        Format.HADOOP,
        hadoop,
        join(bigEndian(2 * raw.length), chunk, chunk, end, hadoop),
        join(bigEndian(300_000), bigEndian(run.length), run));
    add(seeds, Format.RAW_PAGE, bare, run);
    add(seeds, Format.OLD_PAGE, bare, frame, hadoop);
    return seeds;
  }

  private static void add(List<Input> seeds, Format format, byte[]... files) {
    for (byte[] file : files) {
      seeds.add(new Input(format.ordinal(), 23 * seeds.size() % 256, file));
    }
  }

  @Override
  public boolean check(Input input) {
    byte[] data = input.data;
    switch (input.formatAmong(List.of(Format.values()))) {
      case FRAME:
        return agree(FRAME.readEveryWay(input), out -> Lz4Java.readFrames(data, out));
      case BLOCK:
        return agree(BLOCK.readEveryWay(input), out -> Lz4Java.readBlocks(data, out));
      case HADOOP:
        return agree(HADOOP.readEveryWay(input), out -> Lz4Java.readHadoop(data, out));
      case RAW_PAGE:
        return agree(readPage(RAW_PAGE, data), out -> Lz4Java.readBare(data, out));
      default:
        return agree(readPage(OLD_PAGE, data), out -> Lz4Java.readHadoop(data, out));
    }
  }

  private static List<Outcome> readPage(PageFormat format, byte[] page) {
    List<Outcome> opened = format.open(page);
    for (int engine = 0; engine < opened.size(); engine++) {
      Outcome outcome = opened.get(engine);
      int size = outcome.isWhole() ? outcome.bytes.length : 2 * page.length;
      format.decode(page, size).get(engine).mustFollow(outcome, "a read in parts", null);
    }
    return opened;
  }

  private static boolean agree(List<Outcome> engines, Outcome.Reading peer) {
    Outcome lz4Java = Outcome.ofPeer(peer);
    engines.get(0).mustEqual(engines.get(1), "plain Java");
    engines.get(0).mustFollow(lz4Java, "lz4-java", STRICTER);
    return engines.get(0).isWhole();
  }
}
