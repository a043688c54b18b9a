package io.pleat.internal.hook;

import io.pleat.internal.hadoop.HadoopSettings;
import io.pleat.internal.orc.OrcInstaller;
import io.pleat.internal.parquet.ParquetInstaller;
import io.pleat.internal.settings.Settings;
import java.util.Map;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.hadoop.conf.Configuration;

/** Installs the Parquet and ORC codecs if {@code pleat.tables} is true. */
final class TablesSwitch {
  private static final String KEY = "pleat.tables";

  private TablesSwitch() {}

  /**
   * Reads {@code core-site.xml}, and system properties for what it lacks: no job's configuration is
   * at hand this early.
   *
   * @throws IllegalArgumentException if the key is there and one of Pleat's settings is not valid
   */
  static void obey() {
    // Without core-default.xml, which is long and cannot name Pleat.
    Configuration site = new Configuration(/* loadDefaults= */ false);
    site.addResource("core-site.xml", /* restrictedParser= */ false);
    if (!isMentioned(site)) {
      return;
    }
    Settings settings = HadoopSettings.of(site);
    if (settings.tables()) {
      ParquetInstaller.install(settings, site.getClassLoader());
      OrcInstaller.install(settings, site.getClassLoader());
    }
  }

  /** In any letter case, so that {@link Settings} can warn of a key that is nearly right. */
  private static boolean isMentioned(Configuration site) {
    return Stream.concat(
            StreamSupport.stream(site.spliterator(), false).map(Map.Entry::getKey),
            System.getProperties().stringPropertyNames().stream())
        .anyMatch(key -> key.trim().equalsIgnoreCase(KEY));
  }
}
