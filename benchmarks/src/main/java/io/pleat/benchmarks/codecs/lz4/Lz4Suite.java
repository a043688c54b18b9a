package io.pleat.benchmarks.codecs.lz4;

import static io.pleat.benchmarks.codecs.Measure.READ_SPEED;
import static io.pleat.benchmarks.codecs.Measure.WRITE_SPEED;
import static io.pleat.benchmarks.codecs.lz4.PeerDecoder.LIBLZ4;
import static io.pleat.benchmarks.codecs.shuffle.SparkCodec.LZ4;
import static io.pleat.benchmarks.codecs.shuffle.SparkCodec.PLEAT_LZ4;
import static io.pleat.benchmarks.harness.report.Target.atLeast;
import static io.pleat.benchmarks.harness.report.Target.atMost;
import static java.util.stream.Collectors.toList;

import io.pleat.benchmarks.codecs.FilesPart;
import io.pleat.benchmarks.codecs.FilesPart.Judged;
import io.pleat.benchmarks.codecs.Inputs;
import io.pleat.benchmarks.codecs.Lineup;
import io.pleat.benchmarks.codecs.Measure;
import io.pleat.benchmarks.codecs.NativePeers;
import io.pleat.benchmarks.codecs.lz4.PleatDecoder.Feed;
import io.pleat.benchmarks.harness.Folders;
import io.pleat.benchmarks.harness.Suite;
import io.pleat.benchmarks.harness.race.Contender;
import io.pleat.benchmarks.harness.race.Race;
import io.pleat.benchmarks.harness.race.Workload;
import io.pleat.benchmarks.harness.race.Workload.Writes;
import io.pleat.benchmarks.harness.report.Part;
import io.pleat.internal.lz4.Lz4Variant;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** The parts of the suite {@code lz4}, and all of their targets. */
public final class Lz4Suite implements Suite {
  private static final int BLOCK = 64 << 10;
  private static final int MIB = 1 << 20;

  /** A decoder has this many turns at a file before it meets the next, and must adapt to that. */
  private static final int ROUNDS = 4;

  private static final int TURN = 2 * MIB;
  private static final Measure OF_LIBLZ4 = Measure.readOver(LIBLZ4);

  @Override
  public Map<String, Callable<Part>> parts() {
    Map<String, Callable<Part>> parts = new LinkedHashMap<>();
    parts.put("blocks", this::blocks);
    parts.put("java", this::javaPeers);
    parts.put("choice", () -> choice(Feed.SINGLY, "one at a time"));
    parts.put("choice-pairs", () -> choice(Feed.IN_PAIRS, "in pairs"));
    parts.put("streams", this::streams);
    return parts;
  }

  @Override
  public String peers() {
    return "liblz4 "
        + NativePeers.lz4Version()
        + ", and the lz4-java and aircompressor of Spark "
        + org.apache.spark.package$.MODULE$.SPARK_VERSION();
  }

  private Part blocks() throws IOException {
    Contender singly = new PleatDecoder(Lz4Variant.ADAPTIVE, Feed.SINGLY);
    Contender inPairs = new PleatDecoder(Lz4Variant.ADAPTIVE, Feed.IN_PAIRS);
    return onBlocks(
        "decoding blocks of 64 KiB, beside liblz4",
        race(7, ROUNDS),
        new Lineup(List.of(singly, LIBLZ4, inPairs), List.of(OF_LIBLZ4, READ_SPEED))
            .expecting(singly, Map.of(OF_LIBLZ4, atLeast(1.1)))
            .expecting(inPairs, Map.of(OF_LIBLZ4, atLeast(1.25))));
  }

  /** Apart from the part that is judged, so that a repeat of that need not wait for these. */
  private Part javaPeers() throws IOException {
    List<Contender> decoders = new ArrayList<>(EnumSet.allOf(PeerDecoder.class));
    decoders.add(new PleatDecoder(Lz4Variant.ADAPTIVE, Feed.SINGLY));
    return onBlocks(
        "decoding blocks of 64 KiB, beside the libraries for Java",
        race(4, 1),
        new Lineup(decoders, List.of(OF_LIBLZ4, READ_SPEED)));
  }

  private Part choice(Feed feed, String manner) throws IOException {
    List<Contender> forced =
        EnumSet.complementOf(EnumSet.of(Lz4Variant.ADAPTIVE)).stream()
            .map(variant -> new PleatDecoder(variant, feed))
            .collect(toList());
    Contender adaptive = new PleatDecoder(Lz4Variant.ADAPTIVE, feed);
    List<Contender> decoders = new ArrayList<>(forced);
    decoders.add(adaptive);
    Measure ofBest = Measure.readOverBestOf("best variant", forced);
    return onBlocks(
        "the adaptive choice against each file's best variant, on blocks of 64 KiB " + manner,
        race(4, ROUNDS),
        new Lineup(decoders, List.of(ofBest, READ_SPEED))
            .expecting(adaptive, Map.of(ofBest, atLeast(0.97))));
  }

  /** Rounds are averaged, since the best of them would leave out what it costs to adapt. */
  private Part onBlocks(String title, Race race, Lineup lineup) throws IOException {
    return new FilesPart(
        title,
        race.averaging(),
        Inputs.corpusAndColumns(),
        file -> Workload.cut(file, BLOCK, Writes.CHUNKS).repeatedTo(TURN),
        Judged.MEAN_OF_EACH_SET,
        lineup);
  }

  private Part streams() throws IOException {
    Measure size = Measure.sizeOver(LZ4);
    Measure write = Measure.writeOver(LZ4);
    Measure read = Measure.readOver(LZ4);
    return new FilesPart(
        "shuffled tables through Spark's streams of 1 MiB, written and read 8 KiB at a time",
        race(6, 2),
        Inputs.shuffles("tables"),
        file -> Workload.cut(file, MIB, Writes.CHUNKS),
        Judged.MEAN_OF_EACH_SET,
        new Lineup(List.of(LZ4, PLEAT_LZ4), List.of(size, write, read, WRITE_SPEED, READ_SPEED))
            .expecting(
                PLEAT_LZ4, Map.of(size, atMost(1.01), write, atLeast(1), read, atLeast(1.5))));
  }

  private Race race(int passes, int rounds) {
    return new Race(Folders.scratch(), passes, rounds);
  }
}
