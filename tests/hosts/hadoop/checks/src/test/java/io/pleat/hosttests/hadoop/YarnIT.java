package io.pleat.hosttests.hadoop;

import io.pleat.hadoop.PleatCodec;
import io.pleat.testkit.Checkout;
import io.pleat.testkit.Clusters;
import io.pleat.testkit.Command;
import io.pleat.testkit.Java;
import java.io.File;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Jobs on HDFS and YARN, with tasks in processes of their own. */
@EnabledIfSystemProperty(named = "tests.all", matches = "true", disabledReason = "starts a cluster")
class YarnIT {
  @Test
  void teraSortValidatesAndLinesPassThroughGzipAndSequenceFiles() throws Exception {
    Path folder = Checkout.emptyFolder(Path.of("yarn").toAbsolutePath());
    Path jars = Checkout.locationOf(Configuration.class).getParent();
    Command client =
        Java.command(Java.SHORT_LIVED, "--add-opens=java.base/java.lang=ALL-UNNAMED")
            .add("-cp", Clusters.HADOOP_CONF + ":" + Java.CLASS_PATH, Client.class);

    Clusters.withHadoop(jars, folder, "hdfs,yarn", client).in(folder).succeed();
  }

  /** Runs in the cluster's network, and fails if an assertion does. */
  static final class Client {
    private Client() {}

    public static void main(String[] args) throws Exception {
      Jobs jobs = new Jobs(Cluster.onYarn(new File("client").getAbsoluteFile()));
      jobs.checkTeraSort(PleatCodec.class);
      jobs.checkCopiesOfLines();
    }
  }
}
