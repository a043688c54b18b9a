package io.pleat.benchmarks.harness;

import io.pleat.benchmarks.harness.report.Part;
import java.util.Map;
import java.util.concurrent.Callable;

/** What {@code scripts/bench SUITE} runs. It has a public constructor without arguments. */
public interface Suite {
  /** The parts by name, in running order. Each is made, and its input read, only if it is run. */
  Map<String, Callable<Part>> parts();

  /** The hosts or libraries that Pleat is measured against, with their versions. */
  String peers();
}
