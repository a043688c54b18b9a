package io.pleat.benchmarks.codecs.columns;

import io.pleat.benchmarks.harness.Folders;
import io.pleat.benchmarks.harness.SparkJvm;
import io.pleat.benchmarks.harness.Suite;
import io.pleat.benchmarks.harness.report.Part;
import io.pleat.testkit.Spark;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;

/** The parts of {@code scripts/bench columns}. */
public final class ColumnsSuite implements Suite {
  @Override
  public Map<String, Callable<Part>> parts() {
    Map<String, Callable<Part>> parts = new LinkedHashMap<>();
    parts.put("filter", FilterPart::new);
    parts.put("hybrid", HybridPart::new);
    parts.put("sum", SumPart::new);
    parts.put("key", KeyPart::new);
    parts.put("scan", () -> new ScanPart(lineitem()));
    parts.put("spark", () -> new SourcePart(sparkWithDuckDb(), lineitem()));
    return parts;
  }

  @Override
  public String peers() {
    return "plain Java, DuckDB, and Spark "
        + org.apache.spark.package$.MODULE$.SPARK_VERSION()
        + " with its parquet-java";
  }

  private static Path lineitem() {
    return Path.of(Folders.provided("lineitem"));
  }

  private static SparkJvm sparkWithDuckDb() {
    return new SparkJvm(
        Spark.SPARK_4,
        Folders.classPath() + File.pathSeparator + Path.of(Folders.provided("duckdb"), "*"));
  }
}
