package io.pleat.hosttests;

/** What can go wrong with a cluster during {@link Job#CLUSTER_SHUFFLE}. */
enum Fault {
  NONE,

  /** An executor is killed while its map task has shuffle files half written. */
  KILLED_WRITER,

  /** An executor is killed while its reduce task has the shuffle half read. */
  KILLED_READER,

  /** A map task's file is changed, in each of its partitions, before anything reads it. */
  DAMAGED_FILE,

  /** The disks fill up while the map tasks write, and are cleared once the query has failed. */
  FULL_DISKS_IN_MAP,

  /** The same while the reduce tasks sort. */
  FULL_DISKS_IN_SORT;

  static final String SETTING = "spark.test.fault";
}
