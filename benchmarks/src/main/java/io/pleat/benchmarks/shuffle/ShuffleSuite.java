package io.pleat.benchmarks.shuffle;

import static io.pleat.benchmarks.report.Target.atLeast;
import static io.pleat.benchmarks.report.Target.atMost;
import static io.pleat.benchmarks.report.Target.between;
import static io.pleat.benchmarks.shuffle.Measure.ROUND_TRIP;
import static io.pleat.benchmarks.shuffle.Measure.SIZE_OF_LZ4;
import static io.pleat.benchmarks.shuffle.Measure.SIZE_OF_ZSTD;
import static io.pleat.benchmarks.shuffle.SparkCodec.PLEAT;
import static io.pleat.benchmarks.shuffle.SparkCodec.PLEAT_ZSTD;

import io.pleat.benchmarks.Folders;
import io.pleat.benchmarks.Suite;
import io.pleat.benchmarks.race.Race;
import io.pleat.benchmarks.race.Workload;
import io.pleat.benchmarks.race.Workload.Writes;
import io.pleat.benchmarks.report.Part;
import io.pleat.benchmarks.shuffle.FilesPart.Judged;
import io.pleat.benchmarks.shuffle.FlightJob.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The parts of the suite {@code shuffle}, and all of their targets. */
public final class ShuffleSuite implements Suite {
  private static final int KIB = 1 << 10;
  private static final int MIB = 1 << 20;

  @Override
  public Map<String, Callable<Part>> parts() {
    Map<String, Callable<Part>> parts = new LinkedHashMap<>();
    parts.put("tables", this::tables);
    parts.put("small", this::small);
    parts.put("other", this::other);
    parts.put("threads", () -> new ThreadsPart(race(8, 4), mebibytes(), atLeast(1.8)));
    parts.put("length", () -> new LengthPart(race(5, 1), mebibytes(), between(0.8, 1.2)));
    parts.put("memory", this::memory);
    parts.put("spark3", () -> flights(3));
    parts.put("spark4", () -> flights(4));
    return parts;
  }

  private Part tables() throws IOException {
    return new FilesPart(
        "tables in streams of 1 MiB, written 8 KiB at a time",
        race(6, 3),
        sets("tables"),
        MIB,
        Writes.CHUNKS,
        Judged.MEAN_OF_EACH_SET,
        Map.of(
            PLEAT, Map.of(SIZE_OF_ZSTD, atMost(0.68), ROUND_TRIP, atLeast(2.5)),
            PLEAT_ZSTD, Map.of(SIZE_OF_ZSTD, atMost(0.61), ROUND_TRIP, atLeast(1.9))));
  }

  private Part small() throws IOException {
    return new FilesPart(
        "tables in streams of 4 KiB, written a row at a time",
        race(5, 2),
        sets("tables"),
        4 * KIB,
        Writes.ROWS,
        Judged.MEAN_OF_EACH_SET,
        Map.of(PLEAT, Map.of(SIZE_OF_LZ4, atMost(0.46), ROUND_TRIP, atLeast(2.3))));
  }

  private Part other() throws IOException {
    return new FilesPart(
        "shuffles with little to gain, in streams of 1 MiB, written 8 KiB at a time",
        race(8, 4),
        sets("other"),
        MIB,
        Writes.CHUNKS,
        Judged.EACH_FILE,
        Map.of(PLEAT, Map.of(SIZE_OF_LZ4, atMost(1.02), ROUND_TRIP, atLeast(1))));
  }

  private Part memory() {
    return new MemoryPart(
        jvm(4),
        lineitem(),
        Folders.scratch(),
        /* smallKib= */ atMost(16),
        /* largeKib= */ atMost(140),
        /* growth= */ atMost(1.05));
  }

  private Part flights(int sparkMajor) {
    return new FlightsPart(
        jvm(sparkMajor),
        Folders.flights(),
        Map.of(Kind.SHUFFLE, atMost(0.35), Kind.SPILL, atMost(0.8)));
  }

  private Race race(int passes, int rounds) {
    return new Race(Folders.scratch(), passes, rounds);
  }

  private SparkJvm jvm(int sparkMajor) {
    return new SparkJvm(Folders.sparkHome(sparkMajor), Folders.classPath());
  }

  private Path lineitem() {
    return Folders.generatedShuffles().resolve("tables/tpch_lineitem.rows");
  }

  private Workload mebibytes() throws IOException {
    return Workload.cut(lineitem(), MIB, Writes.CHUNKS);
  }

  private Map<String, List<Path>> sets(String kind) throws IOException {
    Map<String, List<Path>> sets = new LinkedHashMap<>();
    Path shared = Folders.sharedData().resolve("shuffle").resolve(kind);
    if (Files.isDirectory(shared)) {
      sets.put("shared", files(shared));
    } else {
      System.out.printf("%nSkipping %s, which is not there; using generated data alone.%n", shared);
    }
    sets.put("generated", files(Folders.generatedShuffles().resolve(kind)));
    return sets;
  }

  private static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      List<Path> files = entries.sorted().collect(Collectors.toList());
      if (files.isEmpty()) {
        throw new IOException(folder + " is empty; fill it or remove it");
      }
      return files;
    }
  }
}
