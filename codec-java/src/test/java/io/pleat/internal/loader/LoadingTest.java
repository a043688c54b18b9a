package io.pleat.internal.loader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import io.pleat.internal.loader.Jvm.Outcome;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What loading does to a whole JVM. Each of these runs with -Xcheck:jni, which must stay quiet. */
final class LoadingTest {
  private static final String NATIVE = "mapped native\n";
  private static final String UNLOADED =
      NATIVE + "beans: 1\nloader: false, beans: 0, library: false\n";

  @TempDir Path folder;
  @TempDir Path temporary;

  private Jvm jvm() throws IOException {
    return new Jvm(folder).set("java.io.tmpdir", temporary.toString());
  }

  @Test
  void withPlainJavaNamedTheLibraryIsNeverLoaded() throws Exception {
    assertQuiet(jvm().set("pleat.engine", "java").run(Probe.class, "work"), "java\n");
  }

  @ParameterizedTest
  @CsvSource({"noexec, mounted noexec", "ro, Read-only file system", "size=64k, No space left"})
  void aFolderThatWillNotDoIsNamedWithItsFaultAndLeftEmpty(String options, String fault)
      throws Exception {
    Outcome outcome = jvm().mounting(temporary, options).run(Probe.class, "work");

    assertTakeover(outcome, temporary + " (java.io.tmpdir)", fault, "set pleat.library.folder");
  }

  @Test
  void eitherSettingGetsAroundAFolderThatIsNoexec(@TempDir Path other) throws Exception {
    Jvm unpacking = jvm().set("pleat.library.folder", " " + other + "\n");
    assertQuiet(unpacking.mounting(temporary, "noexec").run(Probe.class, "work"), NATIVE);
    assertThat(other).isEmptyDirectory();

    Path installed = Files.write(other.resolve("libpleat.so"), Libraries.sound());
    Jvm installing = jvm().set("pleat.library", installed.toString());
    assertQuiet(installing.mounting(temporary, "noexec").run(Probe.class, "work"), NATIVE);
  }

  @Test
  void aJvmThatHasMuslMappedDoesNotTryTheLibrary() throws Exception {
    Path musl = Files.write(folder.resolve("ld-musl-x86_64.so.1"), new byte[1]);

    assertTakeover(jvm().run(Probe.class, "map=" + musl, "work"), "runs on musl", "glibc");
  }

  @Test
  void onAnotherSystemPlainJavaTakesOverUnlessANativeEngineIsNamed() throws Exception {
    Jvm jvm = jvm().set("os.arch", "ppc64le");

    assertTakeover(jvm.run(Probe.class, "work"), "not on Linux on ppc64le");
    Outcome named = jvm.set("pleat.engine", "software").run(Probe.class, "work");
    assertThat(named.status).isOne();
    assertThat(named.log.get(0)).contains("IllegalStateException", "cannot load", "ppc64le");
  }

  @Test
  void whatAKilledProcessLeftIsRemovedByTheNextButNotWhileItLives() throws Exception {
    Process stalled = jvm().command(KilledProgram.class, temporary.toString()).start();
    try (BufferedReader out =
        new BufferedReader(new InputStreamReader(stalled.getInputStream(), UTF_8))) {
      assertThat(out.readLine()).isEqualTo("unpacking");
      assertQuiet(jvm().run(Probe.class, "work"), NATIVE);
      assertThat(temporary.toFile().list()).hasSize(2);
    } finally {
      stalled.destroyForcibly().waitFor();
    }
    assertThat(temporary.toFile().list()).hasSize(2);
    Path unrelated = Files.createFile(temporary.resolve("libpleat-1.0.so"));

    assertQuiet(jvm().run(Probe.class, "work"), NATIVE);

    assertThat(temporary.toFile().listFiles()).containsExactly(unrelated.toFile());
  }

  @Test
  void jvmsThatStartAtOnceShareAFolder() throws Exception {
    Jvm jvm = jvm();
    Callable<Outcome> start = () -> jvm.run(Probe.class, "work");
    ExecutorService threads = Executors.newCachedThreadPool();
    try {
      for (Future<Outcome> outcome : threads.invokeAll(Collections.nCopies(3, start))) {
        assertQuiet(outcome.get(), NATIVE);
      }
    } finally {
      threads.shutdown();
    }
    assertThat(temporary).isEmptyDirectory();
  }

  @Test
  void aClassLoaderTakesItsLibraryAndItsBeanWithItAndAnotherCanFollow() throws Exception {
    assertQuiet(jvm().run(Probe.class, "unload", "unload"), UNLOADED + UNLOADED);
  }

  @Test
  void aClassLoaderIsUnloadedOnJava11Too() throws Exception {
    assertQuiet(jvm().onJava(11).run(Probe.class, "unload"), UNLOADED);
  }

  @Test
  void theHostsNativeCodecsWorkBeforeAndAfterItIsLoaded() throws Exception {
    String peers = "peers: true\n";

    assertQuiet(jvm().run(Probe.class, "peers", "work", "peers"), peers + NATIVE + peers);
    assertQuiet(jvm().run(Probe.class, "work", "peers", "work"), NATIVE + peers + NATIVE);
  }

  @Test
  void onJava25NativeAccessIsSilentIfEnabledAndPlainJavaTakesOverIfDenied() throws Exception {
    Jvm jvm = jvm().onJava(25).option("--illegal-native-access=deny");

    assertQuiet(jvm.run(Probe.class, "unload"), UNLOADED);
    jvm.withoutNativeAccess().option("--sun-misc-unsafe-memory-access=allow");
    assertTakeover(jvm.run(Probe.class, "work"), "denies", "--enable-native-access=ALL-UNNAMED");
  }

  @Test
  void onJava25WithoutUnsafePlainJavaWritesLz4InPlaceOfZstd() throws Exception {
    Jvm jvm = jvm().onJava(25).option("--sun-misc-unsafe-memory-access=deny");

    Outcome outcome = jvm.set("pleat.engine", "java").run(Probe.class, "work");

    assertThat(outcome.out).as("%s", outcome).isEqualTo("java\n");
    assertThat(warningsOf(outcome))
        .singleElement()
        .asString()
        .contains("writes lz4", "--sun-misc-unsafe-memory-access=allow");
  }

  private static void assertQuiet(Outcome outcome, String out) {
    assertThat(outcome.out).as("%s", outcome).isEqualTo(out);
    assertThat(outcome.status).isZero();
    assertThat(warningsOf(outcome)).isEmpty();
  }

  private static void assertTakeover(Outcome outcome, String... words) {
    // glibc may leave a part mapped of a library that it then fails to load.
    assertThat(outcome.out).as("%s", outcome).matches("java (mapped )?takeover\n");
    assertThat(outcome.status).isZero();
    assertThat(warningsOf(outcome))
        .singleElement()
        .asString()
        .startsWith("WARNING Pleat runs in plain Java")
        .contains(words);
  }

  private static List<String> warningsOf(Outcome outcome) {
    return outcome.log.stream().filter(line -> !line.startsWith("INFO ")).collect(toList());
  }
}
