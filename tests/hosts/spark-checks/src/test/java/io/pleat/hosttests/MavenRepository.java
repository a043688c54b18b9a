package io.pleat.hosttests;

import io.pleat.testkit.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarFile;

/** A folder that holds pleat.jar and its POM as a Maven repository would. */
final class MavenRepository {
  private final Path root;
  private final String version;

  /** An empty one, or one that Maven has deployed to. */
  MavenRepository(Path root) throws IOException {
    this.root = root;
    try (JarFile jar = new JarFile(Checkout.PLEAT_JAR.toFile())) {
      version =
          jar.getManifest().getMainAttributes().getValue(Attributes.Name.IMPLEMENTATION_VERSION);
    }
  }

  /** Puts this checkout's build in. */
  MavenRepository filled() throws IOException {
    add("pleat", "jar", Checkout.PLEAT_JAR);
    add("pleat", "pom", Checkout.ROOT.resolve("bundle/target/pleat.pom"));
    return this;
  }

  /** The argument of --packages. */
  String coordinates() {
    return "io.pleat:pleat:" + version;
  }

  /** Writes settings that replace Spark's list of repositories, so that it asks no server. */
  Path ivySettings() throws IOException {
    return Files.writeString(
        root.resolve("ivysettings.xml"),
        "<ivysettings><settings defaultResolver='local'/><resolvers>"
            + ("<ibiblio name='local' m2compatible='true' root='" + root.toUri() + "'/>")
            + "</resolvers></ivysettings>");
  }

  private void add(String artifact, String type, Path file) throws IOException {
    Path folder = Files.createDirectories(root.resolve(Path.of("io", "pleat", artifact, version)));
    Files.copy(file, folder.resolve(artifact + "-" + version + "." + type));
  }
}
