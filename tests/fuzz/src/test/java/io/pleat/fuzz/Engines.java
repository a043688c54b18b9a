package io.pleat.fuzz;

import static java.util.stream.Collectors.toList;

import io.pleat.internal.settings.Settings;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;

/** The engines that are held against each other. The native one is first. */
final class Engines {
  private static final String KEY = "pleat.engine";
  private static final List<String> NAMES = List.of("software", "java");

  private Engines() {}

  static <T> List<T> each(Function<Settings, T> make) {
    return NAMES.stream()
        .map(name -> make.apply(Settings.from(Map.of(KEY, name), "")))
        .collect(toList());
  }

  static <T> List<T> eachInHadoop(Function<Configuration, T> make) {
    return NAMES.stream().map(Engines::configurationOf).map(make).collect(toList());
  }

  private static Configuration configurationOf(String name) {
    Configuration conf = new Configuration(/* loadDefaults= */ false);
    conf.set(KEY, name);
    return conf;
  }
}
