package io.pleat.hadoop;

import static org.assertj.core.api.Assertions.assertThat;

import io.pleat.internal.hadoop.HadoopSettings;
import io.pleat.internal.settings.Settings;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.util.GenericOptionsParser;
import org.junit.jupiter.api.Test;

/** Which values of the settings that name code a task accepts. */
class LibrarySettingsTest {
  private final Configuration job = new Configuration(/* loadDefaults= */ false);

  @Test
  void valuesThatWereSetLaterAreIgnored() throws IOException {
    submitWith("-Dpleat.library=/opt/submitted.so");
    job.set("pleat.library", "/home/user/other.so");
    job.set("pleat.library.folder", "${pleat.library.folder}/${pleat.library.folder}");

    for (Settings settings : asTasksSeeThem()) {
      assertThat(settings.library()).isEmpty();
      assertThat(settings.libraryFolder()).isEmpty();
    }
  }

  @Test
  void valuesFromTheCommandLineReachTheTask() throws IOException {
    submitWith("-Dpleat.library=/opt/submitted.so", "-D", "pleat.library.folder=${hadoop.tmp.dir}");
    job.set("hadoop.tmp.dir", "/home/user");

    for (Settings settings : asTasksSeeThem()) {
      assertThat(settings.library()).contains(Path.of("/opt/submitted.so"));
      assertThat(settings.libraryFolder())
          .contains(Path.of(new Configuration().get("hadoop.tmp.dir")));
    }
  }

  private void submitWith(String... arguments) throws IOException {
    assertThat(new GenericOptionsParser(job, arguments).getRemainingArgs()).isEmpty();
  }

  /** In the same JVM, serialized as Spark does it, and read from job.xml. */
  private List<Settings> asTasksSeeThem() throws IOException {
    ByteArrayOutputStream xml = new ByteArrayOutputStream();
    job.writeXml(xml);
    Configuration fromXml = new Configuration(/* loadDefaults= */ false);
    fromXml.addResource(new ByteArrayInputStream(xml.toByteArray()), "job.xml");
    return List.of(
        HadoopSettings.of(job),
        HadoopSettings.of(WritableUtils.clone(job, job)),
        HadoopSettings.of(fromXml));
  }
}
