package io.pleat.hosttests;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.storage.BlockId;

/** What a {@link Job} works with. */
final class Run {
  private static final String INPUT_SETTING = "spark.test.input";

  final SparkSession spark;
  final JavaSparkContext context;
  final RunFolder folder;
  private final Recorder recorder;

  Run(SparkSession spark, RunFolder folder, Recorder recorder) {
    this.spark = spark;
    this.context = new JavaSparkContext(spark.sparkContext());
    this.folder = folder;
    this.recorder = recorder;
  }

  /** The setting by which a test names the {@link #input}. */
  static String inputSetting(Path folder) {
    return INPUT_SETTING + "=" + folder;
  }

  /** A folder that the test names, to carry files from one run to the next. */
  Path input() {
    return Path.of(context.getConf().get(INPUT_SETTING));
  }

  /** The first file in Spark's local folder whose name matches. */
  Path scratchFile(String regex) {
    return recorder.scratchFiles().stream()
        .filter(file -> file.getFileName().toString().matches(regex))
        .findFirst()
        .orElseThrow();
  }

  /** Keeps the stored bytes of a block that may never reach the disk. */
  void keep(BlockId block) throws IOException {
    try (InputStream in =
        SparkEnv.get().blockManager().getLocalBytes(block).get().toInputStream()) {
      Files.copy(in, folder.kept().resolve(block.name()));
    }
  }

  /** Does to a file the damage that the test asked for. */
  void damage(Path file) throws IOException {
    Damage damage = Damage.valueOf(context.getConf().get(Damage.SETTING, Damage.NONE.name()));
    Files.write(file, damage.apply(Files.readAllBytes(file)));
  }
}
