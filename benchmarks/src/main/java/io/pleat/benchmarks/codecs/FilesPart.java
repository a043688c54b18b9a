package io.pleat.benchmarks.codecs;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.pleat.benchmarks.harness.race.Contender;
import io.pleat.benchmarks.harness.race.Race;
import io.pleat.benchmarks.harness.race.Score;
import io.pleat.benchmarks.harness.race.Turn;
import io.pleat.benchmarks.harness.race.Workload;
import io.pleat.benchmarks.harness.report.Figure;
import io.pleat.benchmarks.harness.report.Finding;
import io.pleat.benchmarks.harness.report.Part;
import io.pleat.benchmarks.harness.report.Target;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/**
 * Size and speed on sets of files: contenders that have targets file by file, and everybody's
 * means. A set that spans folders has a mean for each folder too.
 */
public final class FilesPart implements Part {
  /** What the targets apply to. */
  public enum Judged {
    MEAN_OF_EACH_SET,
    EACH_FILE
  }

  /** How a file becomes a workload. */
  public interface Cut {
    /** Reads and cuts the file. */
    Workload of(Path file) throws IOException;
  }

  private final String title;
  private final Race race;
  private final Map<String, List<Path>> sets;
  private final Cut cut;
  private final Judged judged;
  private final Lineup lineup;

  /** Races the lineup on every file of the named sets. */
  public FilesPart(
      String title,
      Race race,
      Map<String, List<Path>> sets,
      Cut cut,
      Judged judged,
      Lineup lineup) {
    this.title = title;
    this.race = race;
    this.sets = sets;
    this.cut = cut;
    this.judged = judged;
    this.lineup = lineup;
  }

  @Override
  public String title() {
    return title;
  }

  @Override
  public List<Finding> measure() throws IOException, RunnerException {
    List<Path> files = sets.values().stream().flatMap(List::stream).collect(toList());
    List<List<Turn>> heats = new ArrayList<>();
    for (Path file : files) {
      Workload workload = cut.of(file);
      heats.add(lineup.contenders.stream().map(c -> new Turn(c, workload, 1)).collect(toList()));
    }
    List<List<Score>> scores = race.run(heats);
    Map<Path, List<Score>> scoresByFile = new HashMap<>();
    for (int f = 0; f < files.size(); f++) {
      scoresByFile.put(files.get(f), scores.get(f));
    }
    return findings(scoresByFile);
  }

  private List<Finding> findings(Map<Path, List<Score>> scores) {
    List<Finding> findings = new ArrayList<>();
    sets.forEach(
        (set, files) -> {
          for (Contender contender : lineup.contenders) {
            for (Row row : rows(set, files, lineup.targets.containsKey(contender))) {
              findings.addAll(cells(row, contender, scores));
            }
          }
        });
    return findings;
  }

  private List<Row> rows(String set, List<Path> files, boolean eachFile) {
    List<Row> rows = new ArrayList<>();
    for (Path file : eachFile ? files : List.<Path>of()) {
      rows.add(new Row(set + "/" + file.getFileName(), List.of(file), judged == Judged.EACH_FILE));
    }
    Map<Path, List<Path>> folders =
        files.stream().collect(groupingBy(FilesPart::folderName, LinkedHashMap::new, toList()));
    if (folders.size() > 1) {
      folders.forEach(
          (name, some) -> rows.add(new Row("mean of " + set + "/" + name, some, false)));
    }
    rows.add(new Row("mean of " + set, files, judged == Judged.MEAN_OF_EACH_SET));
    return rows;
  }

  private static Path folderName(Path file) {
    return file.getName(file.getNameCount() - 2);
  }

  private List<Finding> cells(Row row, Contender contender, Map<Path, List<Score>> scores) {
    Map<Measure, Target> limits =
        row.judged ? lineup.targets.getOrDefault(contender, Map.of()) : Map.of();
    List<Finding> cells = new ArrayList<>();
    for (Measure measure : lineup.measures) {
      List<Figure> figures = new ArrayList<>();
      for (Path file : row.files) {
        List<Score> heat = scores.getOrDefault(file, List.of());
        figures.add(measure.of(contender, peer -> heat.get(lineup.contenders.indexOf(peer))));
      }
      cells.add(
          new Finding(
              contender + ", " + row.label,
              measure.toString(),
              Figure.meanOf(figures),
              limits.get(measure)));
    }
    return cells;
  }

  private static final class Row {
    final String label;
    final List<Path> files;
    final boolean judged;

    Row(String label, List<Path> files, boolean judged) {
      this.label = label;
      this.files = files;
      this.judged = judged;
    }
  }
}
