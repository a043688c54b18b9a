package io.pleat.internal.devices;

import io.pleat.internal.settings.Engine;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What Linux shows of a device. The vendors' libraries return the same status in all of these
 * cases, so only this can tell a user what to fix. It never decides whether a device is used.
 */
enum Hardware {
  NONE,
  /** It is on the PCI bus, but has no device file: it is not set up, or not in this container. */
  NO_DEVICE_FILE,
  NO_PERMISSION,
  PRESENT;

  private static final String INTEL = "0x8086";
  private static final Set<String> IAA_IDS = Set.of("0x0cfe", "0x1216");

  // The physical and the virtual function of C62x, 4xxx, 401xx, 402xx, 420xx and 6xxx.
  private static final Set<String> QAT_IDS =
      Set.of(
          "0x37c8", "0x37c9", "0x4940", "0x4941", "0x4942", "0x4943", "0x4944", "0x4945", "0x4946",
          "0x4947", "0x4948", "0x4949");

  static Hardware ofThisMachine(Engine engine) {
    return find(engine, Path.of("/"), file -> Files.isReadable(file) && Files.isWritable(file));
  }

  /** An engine that needs no device is {@link #PRESENT}. */
  static Hardware find(Engine engine, Path root, Predicate<Path> mayUse) {
    if (!Startup.DEVICES.contains(engine)) {
      return PRESENT;
    }
    List<Path> functions = onPciBus(root, engine == Engine.IAA ? IAA_IDS : QAT_IDS);
    List<Path> files =
        engine == Engine.IAA ? entriesOf(root.resolve("dev/iax")) : filesOfQat(root, functions);
    if (files.isEmpty()) {
      return functions.isEmpty() ? NONE : NO_DEVICE_FILE;
    }
    return files.stream().anyMatch(mayUse) ? PRESENT : NO_PERMISSION;
  }

  private static List<Path> onPciBus(Path root, Set<String> ids) {
    List<Path> functions = entriesOf(root.resolve("sys/bus/pci/devices"));
    functions.removeIf(
        function ->
            !textOf(function.resolve("vendor")).equals(INTEL)
                || !ids.contains(textOf(function.resolve("device"))));
    return functions;
  }

  // qatlib opens the VFIO group of a virtual function. Intel's out-of-tree driver has its own file.
  private static List<Path> filesOfQat(Path root, List<Path> functions) {
    List<Path> files = new ArrayList<>(List.of(root.resolve("dev/qat_adf_ctl")));
    for (Path function : functions) {
      try {
        Path group = Files.readSymbolicLink(function.resolve("iommu_group")).getFileName();
        files.add(root.resolve("dev/vfio").resolve(group));
      } catch (IOException e) {
        // Without the IOMMU it has no group, and so no device file.
      }
    }
    files.removeIf(file -> !Files.exists(file));
    return files;
  }

  private static List<Path> entriesOf(Path folder) {
    List<Path> entries = new ArrayList<>();
    File[] files = folder.toFile().listFiles();
    for (File file : files == null ? new File[0] : files) {
      entries.add(file.toPath());
    }
    return entries;
  }

  private static String textOf(Path file) {
    try {
      return Files.readString(file).strip();
    } catch (IOException e) {
      return "";
    }
  }
}
