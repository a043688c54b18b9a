package io.pleat.hosttests;

import java.io.IOException;
import java.util.List;

/** The work that a test can ask for. Each job gives the same rows in the same order on any run. */
enum Job {
  SQL_REPARTITION,
  SQL_JOIN,
  SQL_BROADCAST_JOIN,
  SQL_SORT,
  SQL_AGGREGATION,
  SQL_FEW_ROWS,
  SQL_SHUFFLE_READ_TWICE,
  SQL_SHUFFLE_DECRYPTED,
  SQL_NAMES_LIBRARY,
  SQL_SHUFFLE_REPEATED,
  SQL_RANDOM_SPLIT,
  RDD_REDUCE,
  RDD_BROADCAST,
  RDD_CACHE_IN_MEMORY,
  RDD_CACHE_ON_DISK,
  RDD_CHECKPOINT,
  RDD_EARLIER_CHECKPOINT,
  RDD_REPLICAS,
  RDD_REPLICAS_AFTER_TASKS,
  AVRO_STORED_RECORD,
  DSTREAM_START_OR_RESTART,
  STREAM_COUNT,
  PLUGIN_SETTINGS,
  PLUGIN_SAVINGS,
  PLUGIN_ISOLATED_SESSION,
  PLUGIN_TAB,
  PLUGIN_SKEWED_JOIN,
  PLUGIN_FAILING_RULE,
  STORED_WRITE,
  STORED_READ,
  STORED_SPLITS,
  CLUSTER_SHUFFLE,
  JMX_COUNTERS;

  List<String> run(Run run) throws IOException {
    switch (this) {
      case SQL_REPARTITION:
        return SqlJobs.repartition(run);
      case SQL_JOIN:
        return SqlJobs.join(run, "MERGE");
      case SQL_BROADCAST_JOIN:
        return SqlJobs.join(run, "BROADCAST");
      case SQL_SORT:
        return SqlJobs.sort(run);
      case SQL_AGGREGATION:
        return SqlJobs.aggregation(run);
      case SQL_FEW_ROWS:
        return SqlJobs.fewRows(run);
      case SQL_SHUFFLE_READ_TWICE:
        return SqlJobs.shuffleReadTwice(run);
      case SQL_SHUFFLE_DECRYPTED:
        return SqlJobs.shuffleDecrypted(run);
      case SQL_NAMES_LIBRARY:
        return LibraryJobs.nameLibraryInSql(run);
      case SQL_SHUFFLE_REPEATED:
        return RepeatedJobs.shuffleChecksums(run);
      case SQL_RANDOM_SPLIT:
        return RepeatedJobs.misplacedBySplit(run);
      case RDD_REDUCE:
        return RddJobs.reduce(run);
      case RDD_BROADCAST:
        return RddJobs.broadcast(run);
      case RDD_CACHE_IN_MEMORY:
        return RddJobs.cacheInMemory(run);
      case RDD_CACHE_ON_DISK:
        return RddJobs.cacheOnDisk(run);
      case RDD_CHECKPOINT:
        return RddJobs.checkpoint(run);
      case RDD_EARLIER_CHECKPOINT:
        return RddJobs.earlierCheckpoint(run);
      case RDD_REPLICAS:
        return RddJobs.replicas(run);
      case RDD_REPLICAS_AFTER_TASKS:
        RddJobs.runTaskOnBothExecutors(run);
        return RddJobs.replicas(run);
      case AVRO_STORED_RECORD:
        return AvroJobs.storedRecord(run);
      case DSTREAM_START_OR_RESTART:
        return DStreamJobs.startOrRestart(run);
      case STREAM_COUNT:
        return StreamJobs.count(run);
      case PLUGIN_SETTINGS:
        return PluginJobs.settings(run);
      case PLUGIN_SAVINGS:
        return PluginJobs.savings(run);
      case PLUGIN_ISOLATED_SESSION:
        return PluginJobs.savingsInIsolatedSession(run);
      case PLUGIN_TAB:
        return PluginJobs.tab(run);
      case PLUGIN_FAILING_RULE:
        return PluginJobs.failingRule(run);
      case PLUGIN_SKEWED_JOIN:
        return PluginJobs.skewedJoin(run);
      case STORED_WRITE:
        return StoredJobs.write(run);
      case STORED_READ:
        return StoredJobs.read(run);
      case STORED_SPLITS:
        return StoredJobs.countSplits(run);
      case CLUSTER_SHUFFLE:
        return new ClusterJob(run).rows();
      case JMX_COUNTERS:
        return JmxCounters.thatAreNotZero();
    }
    throw new AssertionError(this);
  }
}
