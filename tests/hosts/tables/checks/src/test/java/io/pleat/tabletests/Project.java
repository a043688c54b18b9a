package io.pleat.tabletests;

import io.pleat.testkit.Checkout;
import java.io.IOException;
import java.nio.file.Path;

/** Where the build has put things for these tests. */
final class Project {
  static final Path SPARK_JOB = Checkout.HOSTS.resolve("tables/spark-job/target");
  static final Path ICEBERG_JAR = SPARK_JOB.resolve("jars/iceberg-spark-runtime-3.5_2.12.jar");
  static final Path RESOURCES = Checkout.HOSTS.resolve("tables/checks/src/test/resources");
  static final Path SHARED_FORMATS = Checkout.SHARED_DATA.resolve("formats");
  static final Path SHARED_FAULTS = Checkout.SHARED_DATA.resolve("faults");

  private Project() {}

  /** An empty folder that stays under target/runs for whoever debugs. */
  static Path newRunFolder(String name) throws IOException {
    return Checkout.emptyFolder(Checkout.HOSTS.resolve("tables/checks/target/runs").resolve(name));
  }
}
