package io.pleat.benchmarks.shuffle;

import static java.util.stream.Collectors.toList;

import io.pleat.benchmarks.race.Race;
import io.pleat.benchmarks.race.Score;
import io.pleat.benchmarks.race.Turn;
import io.pleat.benchmarks.race.Workload;
import io.pleat.benchmarks.race.Workload.Writes;
import io.pleat.benchmarks.report.Figure;
import io.pleat.benchmarks.report.Finding;
import io.pleat.benchmarks.report.Part;
import io.pleat.benchmarks.report.Target;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/** Size and speed on sets of captured shuffles: Pleat file by file, and every codec's means. */
final class FilesPart implements Part {
  /** What the targets apply to. */
  enum Judged {
    MEAN_OF_EACH_SET,
    EACH_FILE
  }

  private final String title;
  private final Race race;
  private final Map<String, List<Path>> sets;
  private final int streamBytes;
  private final Writes writes;
  private final Judged judged;
  private final Map<SparkCodec, Map<Measure, Target>> targets;
  private final List<SparkCodec> codecs;

  /** Races the codecs that have targets against Spark's own. */
  FilesPart(
      String title,
      Race race,
      Map<String, List<Path>> sets,
      int streamBytes,
      Writes writes,
      Judged judged,
      Map<SparkCodec, Map<Measure, Target>> targets) {
    this.title = title;
    this.race = race;
    this.sets = sets;
    this.streamBytes = streamBytes;
    this.writes = writes;
    this.judged = judged;
    this.targets = targets;
    EnumSet<SparkCodec> all = EnumSet.of(SparkCodec.LZ4, SparkCodec.ZSTD, SparkCodec.SNAPPY);
    all.addAll(targets.keySet());
    this.codecs = List.copyOf(all);
  }

  @Override
  public String title() {
    return title;
  }

  @Override
  public List<Finding> measure() throws IOException, RunnerException {
    List<List<Turn>> heats = new ArrayList<>();
    for (List<Path> files : sets.values()) {
      for (Path file : files) {
        Workload workload = Workload.cut(file, streamBytes, writes);
        heats.add(codecs.stream().map(codec -> new Turn(codec, workload, 1)).collect(toList()));
      }
    }
    List<List<Score>> scores = race.run(heats);
    List<Finding> findings = new ArrayList<>();
    int first = 0;
    for (Map.Entry<String, List<Path>> set : sets.entrySet()) {
      List<Path> files = set.getValue();
      findings.addAll(findings(set.getKey(), files, scores.subList(first, first + files.size())));
      first += files.size();
    }
    return findings;
  }

  private List<Finding> findings(String set, List<Path> files, List<List<Score>> heats) {
    List<Finding> findings = new ArrayList<>();
    for (SparkCodec codec : codecs) {
      for (int f = 0; f < files.size() && targets.containsKey(codec); f++) {
        String row = codec + ", " + set + "/" + files.get(f).getFileName();
        findings.addAll(row(row, codec, heats.subList(f, f + 1), judged == Judged.EACH_FILE));
      }
      String row = codec + ", mean of " + set;
      findings.addAll(row(row, codec, heats, judged == Judged.MEAN_OF_EACH_SET));
    }
    return findings;
  }

  private List<Finding> row(String row, SparkCodec codec, List<List<Score>> heats, boolean judge) {
    Map<Measure, Target> limits = judge ? targets.getOrDefault(codec, Map.of()) : Map.of();
    List<Finding> cells = new ArrayList<>();
    for (Measure measure : Measure.values()) {
      List<Figure> figures =
          heats.stream()
              .map(heat -> measure.of(codec, peer -> heat.get(codecs.indexOf(peer))))
              .collect(toList());
      cells.add(new Finding(row, measure.toString(), Figure.meanOf(figures), limits.get(measure)));
    }
    return cells;
  }
}
