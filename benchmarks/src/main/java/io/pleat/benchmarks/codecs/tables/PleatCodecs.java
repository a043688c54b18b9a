package io.pleat.benchmarks.codecs.tables;

import io.pleat.internal.installer.Installation;
import io.pleat.internal.installer.Installer;
import io.pleat.internal.orc.OrcInstaller;
import io.pleat.internal.parquet.ParquetInstaller;
import io.pleat.internal.settings.Settings;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;

/**
 * Installs Pleat as Spark's and Hive's plugins do, but for a while, so that stock can take turns.
 */
final class PleatCodecs {
  private PleatCodecs() {}

  static <T> T inParquet(Supplier<T> work) {
    return during(new ParquetInstaller(Settings.fromSystemProperties(), new Configuration()), work);
  }

  static <T> T inOrc(Supplier<T> work) {
    return during(new OrcInstaller(Settings.fromSystemProperties()), work);
  }

  private static <T> T during(Installer installer, Supplier<T> work) {
    List<Installation> installations = installer.installInto(PleatCodecs.class.getClassLoader());
    if (installations.isEmpty()) {
      throw new IllegalStateException("Pleat's codecs were not installed; its warning says why");
    }
    try {
      return work.get();
    } finally {
      installations.forEach(Installation::undo);
    }
  }
}
