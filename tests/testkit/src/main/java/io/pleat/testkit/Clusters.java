package io.pleat.testkit;

import java.nio.file.Path;

/**
 * Runs a command with a cluster, in a network that has only the loopback device. The kernel ends
 * the whole cluster when the command ends, or when the thread that started it does.
 */
public final class Clusters {
  /** The site files of {@link #withHadoop}, for the class path of the cluster's clients. */
  public static final Path HADOOP_CONF = Checkout.testkit("conf");

  private Clusters() {}

  /** Isolates a command that starts its own daemons. It is root there, and may mount. */
  public static Command isolated(Command command) {
    return command.under(Checkout.testkit("bin/isolate"));
  }

  /**
   * Starts the {@code services}, "hdfs", "yarn" or "hdfs,yarn", from a folder of Hadoop's jars and
   * then the client. The daemons keep their data and logs in {@code folder}.
   */
  public static Command withHadoop(Path jars, Path folder, String services, Command client) {
    client.withoutUsersHosts().export("JAVA_HOME", Java.HOME);
    return client.under(Checkout.testkit("bin/hadoop-cluster"), jars, folder, services);
  }
}
