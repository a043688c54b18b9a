package io.pleat.hosttests.rows;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.pleat.testkit.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Real shuffle data beside the checkout comes back, from the native library and from plain Java.
 */
final class SharedRowsIT {
  private static final Path FOLDER = Checkout.SHARED_DATA.resolve("shuffle");

  @Test
  void everyFileComesBackExactly() throws IOException {
    if (!Files.isDirectory(FOLDER)) {
      // Maven counts a skipped test, but does not print its reason.
      System.out.println("Skipping real shuffle data: there is no " + FOLDER);
    }
    assumeTrue(Files.isDirectory(FOLDER), "There is no " + FOLDER);
    List<Path> files;
    try (Stream<Path> all = Files.walk(FOLDER)) {
      files = all.filter(Files::isRegularFile).sorted().collect(toList());
    }

    RoundTrips trips = new RoundTrips();
    for (Path file : files) {
      for (String compressor : RoundTrips.COMPRESSORS) {
        trips.whole(Files.readAllBytes(file), compressor, file.toString());
      }
    }

    assertThat(trips.census.layouts()).contains(Layout.SHUFFLE.code);
  }
}
