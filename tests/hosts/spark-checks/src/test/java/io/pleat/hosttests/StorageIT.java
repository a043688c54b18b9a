package io.pleat.hosttests;

import static io.pleat.hosttests.Outcome.SHUFFLE_FILES;
import static org.assertj.core.api.Assertions.assertThat;

import io.pleat.hosttests.Frames.Method;
import io.pleat.testkit.Spark;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Broadcasts and cached blocks. */
@ParameterizedClass
@EnumSource(Spark.class)
final class StorageIT {
  private static final String COMPRESS = "spark.rdd.compress=true";

  private final Application spark;

  StorageIT(Spark version) {
    spark = Application.shared(version);
  }

  @Test
  void broadcastIsReadBackFromItsPieces() throws IOException {
    Outcome outcome = spark.runLikeStock(Job.RDD_BROADCAST);
    assertThat(outcome.log()).contains("Started reading broadcast variable 0");
    assertThat(outcome.frames("broadcast_0_piece0").count()).isOne();
  }

  @Test
  void broadcastJoinGivesTheSameRows() throws IOException {
    Outcome outcome = spark.runLikeStock(Job.SQL_BROADCAST_JOIN);
    // The aggregation is the only shuffle, so the join had none.
    assertThat(outcome.files(SHUFFLE_FILES)).hasSize(2);
    assertThat(outcome.frames(SHUFFLE_FILES).methods()).contains(Method.ROWS);
  }

  @Test
  void blocksAreCachedInMemory() throws IOException {
    Outcome outcome = spark.runLikeStock(Job.RDD_CACHE_IN_MEMORY, COMPRESS);
    assertThat(outcome.frames("rdd_.*").count()).isOne();
  }

  @Test
  void blocksAreCachedOnDisk() throws IOException {
    Outcome outcome = spark.runLikeStock(Job.RDD_CACHE_ON_DISK, COMPRESS);
    assertThat(outcome.frames("rdd_.*").count()).isEqualTo(2);
  }
}
