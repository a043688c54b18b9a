package io.pleat.benchmarks.jobs.hive;

import io.pleat.benchmarks.jobs.Codec;

/** A format of Hive's tables. Each has a database of its name. */
enum Storage {
  ORC("ORC"),
  PARQUET("Parquet");

  private final String title;

  Storage(String title) {
    this.title = title;
  }

  /** The storage that a job's name starts with. */
  static Storage of(String job) {
    return job.startsWith(ORC.title) ? ORC : PARQUET;
  }

  /** The name of a job or a row. */
  String named(String work) {
    return title + " " + work;
  }

  /** The reverse of {@link #named}. */
  String workOf(String job) {
    return job.substring(title.length() + 1);
  }

  String clause(Codec codec) {
    return this == ORC
        ? "STORED AS ORC TBLPROPERTIES ('orc.compress'='" + codec.orc() + "')"
        : "STORED AS PARQUET TBLPROPERTIES ('parquet.compression'='" + codec.parquet() + "')";
  }
}
