package io.pleat.hosttests;

import static io.pleat.hosttests.Outcome.SHUFFLE_FILES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.pleat.hosttests.Frames.Method;
import io.pleat.testkit.Checkout;
import io.pleat.testkit.Spark;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A shuffle goes through the real QPL and QATzip, on their software paths. */
@EnabledIfSystemProperty(
    named = "tests.all",
    matches = "true",
    disabledReason = "Starts JVMs of its own; scripts/test --all runs it")
final class EnginesIT {
  private static final Path LIBRARIES = Checkout.ROOT.resolve(".cache/native/vendors/lib");
  private static final String DEFLATE = "spark.pleat.compressor=deflate";

  @ParameterizedTest
  @EnumSource
  void theNamedEngineWritesAndReadsTheShuffle(Spark version) throws Exception {
    assumeTrue(Files.isDirectory(LIBRARIES), "scripts/test has not fetched QPL and QATzip");
    String[] options = {
      "--master", "local[2]",
      "--jars", Checkout.PLEAT_JAR.toString(),
      "--driver-library-path", LIBRARIES.toString()
    };
    try (Application spark = new Application("engines", version, options)) {
      for (String library : List.of("qpl", "qat")) {
        String engine = "spark.pleat.engine=" + library + "-software";
        Outcome objects = spark.runLikeStock(Job.RDD_REDUCE, DEFLATE, engine);
        Outcome rows = spark.runLikeStock(Job.SQL_REPARTITION, DEFLATE, engine);

        assertThat(objects.frames(SHUFFLE_FILES).methods()).contains(Method.DEFLATE);
        assertThat(rows.frames(SHUFFLE_FILES).methods()).contains(Method.ROWS);
        assertThat(spark.run(Job.JMX_COUNTERS).rows())
            .contains(
                "deflate." + library + "Software.compress.blocks",
                "deflate." + library + "Software.decompress.blocks");
      }
    }
  }
}
