package io.pleat.hosttests;

import java.nio.file.Path;

/** A stock Spark that the build has laid out as a SPARK_HOME. */
enum Spark {
  SPARK_3("spark3", "2.12"),
  SPARK_4("spark4", "2.13");

  static final Path PROJECT = Path.of(System.getProperty("tests.root")).normalize();
  static final Path PLEAT_JAR = PROJECT.resolve("bundle/target/pleat.jar");

  private final String module;
  final String scalaVersion;

  Spark(String module, String scalaVersion) {
    this.module = module;
    this.scalaVersion = scalaVersion;
  }

  Path home() {
    return PROJECT.resolve("host-tests").resolve(module).resolve("target");
  }

  /** The application that most tests share, started as the manual says. It ends with this JVM. */
  Application shared() {
    return Application.shared(this);
  }
}
