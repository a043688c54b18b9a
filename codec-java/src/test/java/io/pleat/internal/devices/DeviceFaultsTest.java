package io.pleat.internal.devices;

import static io.pleat.internal.devices.Container.BGZF;
import static io.pleat.internal.devices.Container.FRAME;
import static io.pleat.internal.devices.Container.PAGE;
import static io.pleat.internal.stream.Streams.join;
import static org.assertj.core.api.Assertions.assertThat;

import io.pleat.internal.devices.Workload.Step;
import io.pleat.internal.loader.Jvm.Outcome;
import io.pleat.internal.stream.Sample;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What a JVM sees of the stand-in devices: the right bytes, the counters and the log. Every fault
 * at every step of the native code is in codec-native/test/devices.
 */
final class DeviceFaultsTest {
  private static final List<String> DEVICES = List.of("iaa", "qat");
  private static final int BGZF_BLOCK = 0xFF00;
  private static final int FRAME_BLOCK = 128 * 1024;
  private static final long BLOCKS = 12;
  private static final byte[] TEXT = Sample.TEXT.bytes((int) BLOCKS * BGZF_BLOCK);
  // No match in so few bytes is beyond IAA's history.
  private static final byte[] FIT = Sample.TEXT.bytes(4000);
  private static final String SOFTWARE_WRITES = "deflate.software.compress.blocks";
  private static final String SOFTWARE_READS = "deflate.software.decompress.blocks";

  @TempDir Path folder;
  private final Workload workload = new Workload();

  @Test
  void soundDevicesWriteEveryFormatForMachinesThatHaveNone() throws Exception {
    Map<Step, String> writers = new HashMap<>();
    for (String device : DEVICES) {
      for (Container container : Container.values()) {
        writers.put(workload.write(device, container, TEXT), device);
        workload.write(device, container, new byte[0]);
      }
      writers.put(workload.write(device, FRAME, Sample.ROWS.bytes(500_000)), device);
    }

    assertThat(workload.runOn(Machine.withStandIns(folder, "none"), folder)).isEmpty();

    writers.forEach(
        (step, device) ->
            assertThat(step.counts().keySet())
                .as("%s", step)
                .contains(writes(device))
                .isSubsetOf(writes(device), SOFTWARE_WRITES));
  }

  @ParameterizedTest
  @CsvSource({"'', qat, iaa", "fast, iaa, iaa"})
  void autoGivesIaaOnlyFastWhichIsTheShufflesDefault(String level, String files, String shuffle)
      throws Exception {
    Machine machine = Machine.withStandIns(folder, "none");
    if (!level.isEmpty()) {
      machine.set("pleat.deflate.level", level);
    }
    Step file = workload.write("auto", BGZF, TEXT);
    Step frame = workload.write("auto", FRAME, TEXT);

    assertThat(workload.runOn(machine, folder))
        .satisfiesExactly(
            iaa -> assertThat(iaa).matches("INFO .* iaa has passed its self-test.*"),
            qat -> assertThat(qat).matches("INFO .* qat has passed its self-test.*"));
    assertThat(file.counts()).containsOnlyKeys(writes(files));
    assertThat(frame.counts()).containsOnlyKeys(writes(shuffle));
  }

  @ParameterizedTest
  @CsvSource({
    "wrong_version, WARNING, the wrong version",
    "no_permission, INFO, finds no device",
    "other_bytes, WARNING, failed its self-test"
  })
  void autoGoesWithoutADeviceThatDoesNotPassItsSelfTest(String fault, String level, String cause)
      throws Exception {
    workload.write("auto", FRAME, TEXT);
    Step later = workload.write("auto", FRAME, Sample.TEXT.bytes(FRAME_BLOCK));

    List<String> log = workload.runOn(Machine.withStandIns(folder, fault), folder);

    assertThat(log)
        .filteredOn(line -> line.contains("engine iaa"))
        .singleElement()
        .asString()
        .startsWith(level)
        .contains("is not in use", cause, "doctor");
    assertThat(later.counts()).doesNotContainKey(writes("iaa"));
  }

  @ParameterizedTest
  @CsvSource({
    "fail_midway, failed, reported an error",
    "other_bytes, wrongOutput, its output was wrong",
    "hang, late, did not answer in time"
  })
  void aFailingDeviceHandsOverAndRestsAndEachIsLoggedOnce(String fault, String reason, String words)
      throws Exception {
    Map<String, Step> failing = new HashMap<>();
    Map<String, Step> resting = new HashMap<>();
    for (String device : DEVICES) {
      failing.put(device, workload.write(device, BGZF, TEXT));
      resting.put(device, workload.write(device, BGZF, TEXT));
    }

    List<String> log = workload.runOn(Machine.withLaterFault(folder, fault, 5), folder);

    for (String device : DEVICES) {
      Map<String, Long> counts = failing.get(device).counts();
      assertThat(counts).containsEntry(writes(device), 5L);
      assertThat(counts).containsEntry(SOFTWARE_WRITES, BLOCKS - 5);
      assertThat(
              counts.get(fallback(device, reason))
                  + counts.getOrDefault(fallback(device, "resting"), 0L))
          .isEqualTo(BLOCKS - 5);
      assertThat(resting.get(device).counts())
          .isEqualTo(Map.of(fallback(device, "resting"), BLOCKS, SOFTWARE_WRITES, BLOCKS));
      assertThat(log)
          .filteredOn(line -> line.startsWith("WARNING Pleat's engine " + device))
          .satisfiesExactly(
              first -> assertThat(first).contains(words, fallback(device, reason)),
              second -> assertThat(second).contains("out of use", fallback(device, "resting")));
    }
  }

  @Test
  void aBusyDeviceHandsOverEveryBlockAndIsLoggedOnce() throws Exception {
    Map<Step, String> steps = new HashMap<>();
    for (String device : DEVICES) {
      steps.put(workload.write(device, BGZF, TEXT), device);
      steps.put(workload.write(device, BGZF, TEXT), device);
    }

    List<String> log = workload.runOn(Machine.withLaterFault(folder, "busy", 0), folder);

    steps.forEach(
        (step, device) ->
            assertThat(step.counts())
                .isEqualTo(Map.of(fallback(device, "busy"), BLOCKS, SOFTWARE_WRITES, BLOCKS)));
    assertThat(log)
        .satisfiesExactly(
            iaa -> assertThat(iaa).startsWith("WARNING Pleat's engine iaa was busy (status 5)"),
            qat -> assertThat(qat).startsWith("WARNING Pleat's engine qat was busy (status -103)"));
  }

  @Test
  void wrongBytesFromADeviceNeverReachAReader() throws Exception {
    Map<Step, String> steps = new HashMap<>();
    for (String device : DEVICES) {
      for (Container container : List.of(BGZF, FRAME, PAGE)) {
        steps.put(workload.read(device, container, container.write("software", FIT), FIT), device);
      }
    }

    List<String> log = workload.runOn(Machine.withLaterFault(folder, "other_bytes", 0), folder);

    steps.forEach(
        (step, device) ->
            assertThat(step.counts())
                .as("%s", step)
                .containsOnlyKeys(fallback(device, "wrongOutput"), SOFTWARE_READS));
    assertThat(log).hasSize(2).allMatch(line -> line.contains("its output was wrong"));
  }

  @Test
  void inputThatADeviceCannotTakeKeepsItFromTheRestOfThatStreamAlone() throws Exception {
    // Too large for QAT in a frame, and with matches beyond IAA's history.
    byte[] unfit = Sample.TEXT.bytes(FRAME_BLOCK);
    Map<String, Step> after = new HashMap<>();
    Map<String, Step> alone = new HashMap<>();
    for (String device : DEVICES) {
      byte[] second = FRAME.write("software", FIT);
      byte[] both = join(FRAME.write("software", unfit), second);
      after.put(device, workload.read(device, FRAME, both, join(unfit, FIT)));
      alone.put(device, workload.read(device, FRAME, second, FIT));
    }
    byte[] members = join(BGZF.write("software", TEXT), BGZF.write("software", FIT));
    Step gzipAfter = workload.read("iaa", BGZF, members, join(TEXT, FIT));

    List<String> log = workload.runOn(Machine.withStandIns(folder, "none"), folder);

    for (String device : DEVICES) {
      assertThat(after.get(device).counts())
          .isEqualTo(Map.of(fallback(device, "unsuitable"), 2L, SOFTWARE_READS, 2L));
      assertThat(alone.get(device).counts()).isEqualTo(Map.of(reads(device), 1L));
    }
    assertThat(gzipAfter.counts())
        .containsEntry(fallback("iaa", "unsuitable"), BLOCKS + 1)
        .doesNotContainKey(reads("iaa"));
    assertThat(log).hasSize(2).allMatch(line -> line.contains("cannot take input"));
  }

  // These devices end no job until they have had two at once, so one at a time would be late.
  // QAT takes a whole block of gzip or of a frame as one job, which QATzip cuts up itself.
  @ParameterizedTest
  @CsvSource({"GZIP, iaa", "BGZF, iaa qat", "FRAME, iaa"})
  void oneStreamKeepsSeveralJobsInFlight(Container container, String devices) throws Exception {
    Map<Step, String> steps = new HashMap<>();
    for (String device : devices.split(" ", -1)) {
      steps.put(workload.write(device, container, TEXT), device);
    }

    assertThat(workload.runOn(Machine.withLaterFault(folder, "needs_company", 0), folder))
        .isEmpty();

    steps.forEach((step, device) -> assertThat(step.counts().get(writes(device))).isGreaterThan(1));
  }

  // A reader starts with short reads, so its first block may come alone.
  @Test
  void oneReaderOfBgzfKeepsSeveralJobsInFlight() throws Exception {
    ByteArrayOutputStream members = new ByteArrayOutputStream();
    ByteArrayOutputStream raw = new ByteArrayOutputStream();
    for (int i = 0; i < BLOCKS; i++) {
      members.writeBytes(BGZF.write("software", FIT));
      raw.writeBytes(FIT);
    }
    Map<Step, String> steps = new HashMap<>();
    for (String device : DEVICES) {
      steps.put(workload.read(device, BGZF, members.toByteArray(), raw.toByteArray()), device);
    }

    assertThat(workload.runOn(Machine.withLaterFault(folder, "needs_company", 1), folder))
        .isEmpty();

    steps.forEach((step, device) -> assertThat(step.counts()).containsEntry(reads(device), BLOCKS));
  }

  @Test
  void theCollectorRunsWhileThreadsWaitForADevice() throws Exception {
    Outcome outcome = Machine.withLaterFault(folder, "hang", 0).run(CollectingProgram.class);

    assertThat(outcome.out.strip()).as("%s", outcome).isEqualTo("collected while they waited");
  }

  @Test
  void aNamedEngineThatCannotStartIsAnErrorWithItsCauseAndFix() throws Exception {
    Outcome outcome = Machine.withoutLibraries(folder).run(NamingProgram.class);

    assertThat(outcome.out.lines())
        .as("%s", outcome)
        .hasSize(2 * Container.values().length)
        .allMatch(
            line ->
                line.matches(
                    "pleat.engine is (iaa|qat), which cannot start: .*does not load.*"
                        + "To fix it: .*install (QPL|QATzip).*Or set pleat.engine to auto"));
  }

  /** Prints what naming each device comes to, in each format. */
  static final class NamingProgram {
    private NamingProgram() {}

    public static void main(String[] args) throws Exception {
      for (String device : List.of("iaa", "qat")) {
        for (Container container : Container.values()) {
          try {
            container.write(device, new byte[0]);
          } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
          }
        }
      }
    }
  }

  private static String writes(String device) {
    return "deflate." + device + ".compress.blocks";
  }

  private static String reads(String device) {
    return "deflate." + device + ".decompress.blocks";
  }

  private static String fallback(String device, String reason) {
    return "fallback." + device + "." + reason;
  }
}
