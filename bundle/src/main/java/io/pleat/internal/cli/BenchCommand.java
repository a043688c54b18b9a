package io.pleat.internal.cli;

import io.pleat.internal.cli.Advice.Option;
import io.pleat.internal.devices.EngineChoice;
import io.pleat.internal.settings.Compressor;
import io.pleat.internal.settings.Settings;
import io.pleat.internal.stream.Signatures;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "bench",
    description = "Measure the formats on your own files, and print the settings to use.")
final class BenchCommand implements Callable<Integer> {
  private static final int MAX_SAMPLE_SIZE = 16 << 20;
  private static final int LEAST_ROUNDS = 3;
  private static final long LEAST_NANOS = TimeUnit.SECONDS.toNanos(2);

  /** Of the formats that {@link Signatures} names, those that are not themselves compression. */
  private static final Set<String> MAY_BE_UNCOMPRESSED =
      Set.of("Parquet", "uncompressed Java serialization");

  @Spec @Nullable CommandSpec spec;

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "Uncompressed data, of which the first 16 MiB are used.")
  List<Path> files = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    CommandSpec command = Objects.requireNonNull(spec, "set by picocli");
    Settings settings = Main.settings(command);
    PrintWriter out = command.commandLine().getOut();
    Advice advice = new Advice();
    for (Path file : files) {
      measure(file, settings, advice, out);
    }
    out.println();
    advice.lines(EngineChoice.isJava(settings)).forEach(out::println);
    if (out.checkError()) {
      throw new IOException("cannot write to standard output");
    }
    return ExitCode.OK;
  }

  private static void measure(Path file, Settings settings, Advice advice, PrintWriter out)
      throws IOException {
    byte[] sample;
    String extent;
    // Buffered, because a FileInputStream's own readNBytes seeks, and so fails on a pipe.
    try (InputStream in = new BufferedInputStream(new FileInputStream(file.toFile()))) {
      sample = in.readNBytes(MAX_SAMPLE_SIZE);
      extent = (in.read() < 0 ? "" : "the first ") + sample.length + " bytes";
    }
    if (sample.length == 0) {
      out.println(file + ": empty");
      return;
    }
    Optional<String> format = Signatures.nameOf(sample);
    out.println(file + ": " + extent + format.map(name -> ", which look like " + name).orElse(""));
    Map<Option, Trial> options = optionTrials();
    List<Trial> trials = new ArrayList<>(List.of(Trial.ofJdkGzip()));
    trials.addAll(options.values());
    trials.addAll(otherTrials(settings));
    race(trials, sample);
    out.println(Trial.heading());
    trials.forEach(trial -> out.println(trial.row(sample.length)));

    if (format.isPresent() && !MAY_BE_UNCOMPRESSED.contains(format.get())) {
      out.println("  This file is already compressed, so the settings below leave it out.");
    } else {
      options.forEach((option, trial) -> advice.add(option, trial.cost(sample.length)));
    }
  }

  private static Map<Option, Trial> optionTrials() {
    Map<Option, Trial> trials = new EnumMap<>(Option.class);
    trials.put(Option.LEVEL_6, trial("gzip", Format.GZIP, Option.LEVEL_6));
    trials.put(Option.FAST, trial("gzip, fast", Format.GZIP, Option.FAST));
    trials.put(Option.LZ4, trial("pleat", Format.PLEAT, Option.LZ4));
    trials.put(Option.ZSTD, trial("pleat, zstd", Format.PLEAT, Option.ZSTD));
    return trials;
  }

  private static Trial trial(String name, Format format, Option option) {
    Map<String, String> fixed = Map.of(option.key, option.value, "pleat.gzip.bgzf", "false");
    return Trial.of(name, format.framing(Settings.from(fixed, "")));
  }

  private static List<Trial> otherTrials(Settings settings) {
    List<Trial> trials = new ArrayList<>();
    trials.add(Trial.of("bgzf", Format.BGZF.framing(settings)));
    trials.add(Trial.of("lz4-frame", Format.LZ4_FRAME.framing(settings)));
    if (settings.deflateLevel().isPresent()) {
      trials.add(Trial.of("gzip, as set", Format.GZIP.framing(settings)));
    }
    if (settings.compressor() == Compressor.DEFLATE) {
      trials.add(Trial.of("pleat, deflate", Format.PLEAT.framing(settings)));
    }
    return trials;
  }

  private static void race(List<Trial> trials, byte[] sample) throws IOException {
    // In turns, so that the machine's noise falls on all alike.
    long start = System.nanoTime();
    for (int round = 0; round < LEAST_ROUNDS || System.nanoTime() - start < LEAST_NANOS; round++) {
      for (Trial trial : trials) {
        trial.run(sample);
      }
    }
  }
}
