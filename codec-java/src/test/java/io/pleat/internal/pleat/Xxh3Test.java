package io.pleat.internal.pleat;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.dynatrace.hash4j.hashing.Hashing;
import io.pleat.internal.stream.Sample;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("plain-java")
final class Xxh3Test {
  @Test
  void agreesWithHash4jAtEveryLengthUpToThreeBlocksAndAroundTheLargestSize() {
    byte[] bytes = Sample.RANDOM.bytes(140_000);
    IntStream.concat(IntStream.range(0, 3200), IntStream.range(131_000, 131_140))
        .forEach(
            length -> {
              int offset = length * 7 % 101;
              assertEquals(
                  Hashing.xxh3_64().hashBytesToLong(bytes, offset, length),
                  Xxh3.hash(bytes, offset, length),
                  "length " + length);
            });
  }
}
