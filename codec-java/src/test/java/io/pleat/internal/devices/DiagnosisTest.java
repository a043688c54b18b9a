package io.pleat.internal.devices;

import static org.assertj.core.api.Assertions.assertThat;

import io.pleat.internal.devices.Startup.Cause;
import io.pleat.internal.settings.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class DiagnosisTest {
  @TempDir Path root;

  @ParameterizedTest
  @CsvSource({"IAA, 0x0cfe, dev/iax/wq1.0", "QAT, 0x4941, dev/vfio/42"})
  void eachStepOfSettingADeviceUpIsToldFromTheNext(Engine engine, String id, String deviceFile)
      throws IOException {
    assertThat(Hardware.find(engine, root, file -> true)).isEqualTo(Hardware.NONE);

    addFunction("0000:6a:02.0", "0x8086", id, 42);
    assertThat(Hardware.find(engine, root, file -> true)).isEqualTo(Hardware.NO_DEVICE_FILE);

    addFile(deviceFile, "");
    assertThat(Hardware.find(engine, root, file -> false)).isEqualTo(Hardware.NO_PERMISSION);
    assertThat(Hardware.find(engine, root, root.resolve(deviceFile)::equals))
        .isEqualTo(Hardware.PRESENT);
  }

  @Test
  void otherDevicesAndTheirFilesAreNotTakenForQat() throws IOException {
    addFunction("0000:01:00.0", "0x10de", "0x4941", 7);
    addFunction("0000:02:00.0", "0x8086", "0x1572", 8);
    addFile("dev/vfio/7", "");
    addFile("dev/vfio/8", "");

    assertThat(Hardware.find(Engine.QAT, root, file -> true)).isEqualTo(Hardware.NONE);
  }

  @ParameterizedTest
  @CsvSource({
    "IAA, NO_LIBRARY, NONE, shows no IAA device, install QPL",
    "IAA, NO_LIBRARY, PRESENT, does not load, LD_LIBRARY_PATH",
    "IAA, WRONG_VERSION, PRESENT, wrong version, libqpl.so.1",
    "IAA, NO_ACCEL_CONFIG, PRESENT, cannot load libaccel-config, install libaccel-config",
    "IAA, NO_DEVICE, NO_DEVICE_FILE, no device file, enable a shared work queue",
    "IAA, NO_DEVICE, NO_PERMISSION, no permission, /dev/iax/wq",
    "IAA, NO_DEVICE, PRESENT, finds no device, accel-config list",
    "QAT, NO_LIBRARY, NO_PERMISSION, no permission, install QATzip",
    "QAT, NO_DEVICE, NO_DEVICE_FILE, no device file, /dev/vfio",
    "QAT, NO_DEVICE, NO_PERMISSION, no permission, the group qat",
    "QAT, NO_DEVICE, PRESENT, finds no device, locked memory",
    "QAT, BUSY, PRESENT, too busy, more queues or instances",
    "QAT, FAILED_SELF_TEST, PRESENT, failed its self-test, dmesg"
  })
  void theFixSuitsTheCause(Engine engine, Cause cause, Hardware hardware, String why, String fix) {
    Diagnosis diagnosis = Diagnosis.of(new Startup(engine, cause, "its own words"), hardware);

    assertThat(diagnosis.cause()).contains(why, "its own words");
    assertThat(diagnosis.fix()).contains(fix);
  }

  private void addFunction(String address, String vendor, String id, int group) throws IOException {
    String folder = "sys/bus/pci/devices/" + address;
    addFile(folder + "/vendor", vendor + "\n");
    addFile(folder + "/device", id + "\n");
    Files.createSymbolicLink(
        root.resolve(folder + "/iommu_group"), Path.of("../../../kernel/iommu_groups/" + group));
  }

  private void addFile(String name, String text) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    Files.writeString(root.resolve(name), text);
  }
}
