package io.pleat.benchmarks.harness.report;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The file of tab-separated values that holds the latest findings of each part of a suite. */
public final class Results {
  private final Path file;

  /** Neither the file nor its folder need exist. */
  public Results(Path file) {
    this.file = file.toAbsolutePath();
  }

  /** What has been saved, which is nothing if the suite has never run. */
  public List<Cell> read() throws IOException {
    List<String> lines = Files.exists(file) ? Files.readAllLines(file) : List.of();
    List<Cell> cells = new ArrayList<>();
    for (int i = 1; i < lines.size(); i++) {
      try {
        cells.add(new Cell(lines.get(i)));
      } catch (IllegalArgumentException e) {
        throw new IOException(
            "line "
                + (i + 1)
                + " of "
                + file
                + " is not a result ("
                + e.getMessage()
                + "); delete the file and run its suite again",
            e);
      }
    }
    return cells;
  }

  /** Forgets any other parts, so that the file holds none that was renamed or removed. */
  public void keepOnly(Set<String> parts) throws IOException {
    List<Cell> cells = read();
    if (cells.removeIf(cell -> !parts.contains(cell.part))) {
      write(cells);
    }
  }

  /** Saves a part's findings in place of its earlier ones, and keeps those of the other parts. */
  public void replace(String part, String machine, List<Finding> findings) throws IOException {
    List<Cell> cells = read();
    cells.removeIf(cell -> cell.part.equals(part));
    findings.forEach(finding -> cells.add(new Cell(part, finding, machine)));
    write(cells);
  }

  // Through a draft, so that an interrupted run does not lose the parts before it.
  private void write(List<Cell> cells) throws IOException {
    List<String> lines = new ArrayList<>(List.of(Cell.HEADING));
    cells.forEach(cell -> lines.add(cell.line()));
    Files.createDirectories(file.getParent());
    Path draft = file.resolveSibling(file.getFileName() + ".draft");
    Files.move(Files.write(draft, lines), file, ATOMIC_MOVE);
  }
}
