package io.pleat.internal.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class SettingsTest {
  /** SLF4J is bound to the JDK's logging in these tests. */
  private final Logger log = Logger.getLogger("io.pleat");

  private final List<String> warnings = new ArrayList<>();
  private final Properties original = System.getProperties();

  @BeforeEach
  void isolate() {
    Properties copy = (Properties) original.clone();
    copy.keySet().removeIf(key -> key.toString().startsWith("pleat."));
    System.setProperties(copy);
    log.setFilter(entry -> !warnings.add(entry.getLevel() + " " + entry.getMessage()));
  }

  @AfterEach
  void restore() {
    System.setProperties(original);
    log.setFilter(null);
  }

  @Test
  void theDefaultsAreLz4AndTheBestThatTheCpuHas() {
    Settings settings = Settings.fromSystemProperties();

    assertThat(settings.compressor()).isEqualTo(Compressor.LZ4);
    assertThat(settings.cpuCeiling()).isEmpty();
  }

  @Test
  void theHostWinsOverASystemPropertyKeyByKey() {
    System.setProperty("pleat.compressor", "zstd");
    System.setProperty("pleat.cpu", "not even read");

    Settings settings = Settings.from(Map.of("host.pleat.cpu", "avx2"), "host.");

    assertThat(settings.compressor()).isEqualTo(Compressor.ZSTD);
    assertThat(settings.cpuCeiling()).contains(CpuLevel.AVX2);
    assertThat(warnings).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"baseline", "BASELINE", " BaseLine\t"})
  void letterCaseAndSpacesDoNotMatterEvenInTurkish(String value) {
    Locale locale = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr"));
    try {
      assertThat(Settings.from(Map.of("pleat.cpu", value), "").cpuCeiling())
          .contains(CpuLevel.BASELINE);
    } finally {
      Locale.setDefault(locale);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"gzip", "", "lz4,zstd", "1"})
  void aBadValueNamesItsKeyAndTheValidValues(String value) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Settings.from(Map.of("host.pleat.compressor", value), "host."))
        .withMessage("host.pleat.compressor cannot be '%s'; the valid values are lz4, zstd", value);
  }

  @Test
  void aBadSystemPropertyIsNamedWithoutTheHostsPrefix() {
    System.setProperty("pleat.cpu", "sse2");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Settings.from(Map.of(), "host."))
        .withMessage(
            "pleat.cpu cannot be 'sse2'; the valid values are baseline, avx2, avx512, neon");
  }

  @ParameterizedTest
  @ValueSource(strings = {"host.pleat.compresor", "host.Pleat.Compressor", " host.pleat.cpu"})
  void anUnknownKeyIsOneWarningThatNamesTheKnownOnes(String key) {
    Map<String, String> host = Map.of(key, "zstd", "host.pleated", "x", "host.other", "x");

    Settings.from(host, "host.");
    Settings settings = Settings.from(host, "host.");

    assertThat(settings.compressor()).isEqualTo(Compressor.LZ4);
    assertThat(warnings)
        .singleElement()
        .asString()
        .contains("WARNING", "'" + key + "'", "host.pleat.compressor, host.pleat.cpu");
  }

  @Test
  void anUnknownSystemPropertyIsAWarningToo() {
    System.setProperty("pleat.future", "on");

    Settings.fromSystemProperties();

    assertThat(warnings).singleElement().asString().contains("'pleat.future'");
  }
}
