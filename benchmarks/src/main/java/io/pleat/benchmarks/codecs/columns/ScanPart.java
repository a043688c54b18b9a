package io.pleat.benchmarks.codecs.columns;

import io.pleat.benchmarks.harness.report.Finding;
import io.pleat.benchmarks.harness.report.Part;
import io.pleat.benchmarks.harness.report.Target;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.apache.hadoop.conf.Configuration;
import org.openjdk.jmh.runner.RunnerException;

/** Query 6 through Pleat's scan, parquet-java's column reader and DuckDB. */
final class ScanPart implements Part {
  private final Path folder;

  ScanPart(Path folder) {
    this.folder = folder;
  }

  @Override
  public String title() {
    return "TPC-H query 6 at scale 1, on one thread";
  }

  @Override
  public List<Finding> measure() throws IOException, RunnerException {
    List<Heat> heats = new ArrayList<>();
    for (String codec : LineitemFiles.CODECS) {
      String file = LineitemFiles.file(folder, codec).toString();
      heats.add(
          new Heat(
              codec,
              LineitemFiles.ROWS,
              new Job(
                  "Pleat",
                  1,
                  () -> {
                    Configuration conf = new Configuration();
                    return () -> digest(Query6.inPleat(file, conf));
                  }),
              new Job(
                  "parquet-java",
                  1,
                  () -> {
                    Configuration conf = new Configuration();
                    return () -> digest(Query6.inParquetJava(file, conf));
                  }),
              new Job(
                  "DuckDB",
                  1,
                  () -> {
                    Connection duckDb = Query6.openDuckDb();
                    return () -> digest(Query6.inDuckDb(duckDb, file));
                  })));
    }
    Heat.race(heats);
    List<Finding> findings = new ArrayList<>();
    for (Heat heat : heats) {
      findings.add(
          new Finding(
              heat.name,
              "x parquet-java",
              heat.speedOver(1),
              heat.name.equals("snappy") ? null : Target.atLeast(5)));
      findings.add(new Finding(heat.name, "x DuckDB", heat.speedOver(2)));
      findings.add(new Finding(heat.name, "ns a row", heat.nanosPerRow(0)));
    }
    return findings;
  }

  private static LongSupplier digest(long revenue) {
    return () -> revenue;
  }
}
