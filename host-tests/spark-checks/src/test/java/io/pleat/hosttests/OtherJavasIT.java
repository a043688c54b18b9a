package io.pleat.hosttests;

import static io.pleat.hosttests.Outcome.SHUFFLE_FILES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import io.pleat.hosttests.Frames.Method;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Spark on the oldest and the newest Java that Pleat supports. */
final class OtherJavasIT {
  @Test
  void spark3RunsOnJava11() throws Exception {
    assertJobsWork(Spark.SPARK_3, 11);
  }

  @Test
  @EnabledIfSystemProperty(
      named = "tests.all",
      matches = "true",
      disabledReason = "Starts Spark again; scripts/test --all runs it")
  void spark4RunsOnJava25() throws Exception {
    assertJobsWork(Spark.SPARK_4, 25);
  }

  private static void assertJobsWork(Spark version, int java) throws Exception {
    try (Application spark = Application.local("java" + java, version, javaHome(java))) {
      Outcome join = spark.runLikeStock(Job.SQL_JOIN);
      assertThat(join.frames(SHUFFLE_FILES).methods()).contains(Method.ROWS);
      Outcome reduce = spark.runLikeStock(Job.RDD_REDUCE, "spark.pleat.compressor=zstd");
      assertThat(reduce.frames(SHUFFLE_FILES).methods()).contains(Method.ZSTD);
      assertThat(spark.stderr()).content().doesNotContain("restricted method");
    }
  }

  /** The Java that JAVA11_HOME or the like names, else one that the system has installed. */
  private static Path javaHome(int version) throws IOException {
    String variable = "JAVA" + version + "_HOME";
    if (System.getenv(variable) != null) {
      return Path.of(System.getenv(variable));
    }
    File[] installed = new File("/usr/lib/jvm").listFiles();
    for (File home : installed == null ? new File[0] : installed) {
      Path release = home.toPath().resolve("release");
      if (Files.exists(release)
          && Files.readString(release).contains("JAVA_VERSION=\"" + version)) {
        return home.toPath();
      }
    }
    return abort("No Java " + version + " under /usr/lib/jvm; set " + variable + " to one");
  }
}
