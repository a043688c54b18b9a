package io.pleat.internal.stream;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("plain-java")
class BufferLeaseTest {
  private static final int SIZE = 1000;

  private final BufferLease lease = new BufferLease();

  @BeforeEach
  void emptyThePool() {
    for (int i = 0; i < 4 * Runtime.getRuntime().availableProcessors(); i++) {
      assertThat(lease.take(SIZE)).hasSizeGreaterThan(SIZE);
    }
  }

  @Test
  void theBufferOfAStreamThatOneThreadUsedGoesToOneNextStream() {
    lease.claim();
    byte[] buffer = lease.take(SIZE);
    lease.giveBack(buffer);

    assertThat(new BufferLease().take(SIZE)).isSameAs(buffer);
    assertThat(new BufferLease().take(SIZE)).isNotSameAs(buffer);
  }

  @Test
  void aBufferThatASecondThreadMayStillTouchGoesToNoOtherStream() throws InterruptedException {
    lease.claim();
    byte[] buffer = lease.take(SIZE);
    inAnotherThread(lease::claim);
    lease.claim();
    lease.giveBack(buffer);

    assertThat(new BufferLease().take(SIZE)).isNotSameAs(buffer);
  }

  @Test
  void aStreamThatAnotherThreadClosesKeepsItsBufferFromOthers() throws InterruptedException {
    lease.claim();
    byte[] buffer = lease.take(SIZE);
    inAnotherThread(() -> lease.giveBack(buffer));

    assertThat(new BufferLease().take(SIZE)).isNotSameAs(buffer);
  }

  @Test
  void everyBufferHasAtLeastTheSizeAskedFor() {
    List<Integer> sizes = new ArrayList<>(List.of(1, 1 << 20));
    for (int edge : List.of(4 << 10, 32 << 10, 128 << 10)) {
      sizes.addAll(List.of(edge, edge + 1));
    }
    for (int size : sizes) {
      assertThat(lease.take(size).length).isGreaterThanOrEqualTo(size);
    }
  }

  private static void inAnotherThread(Runnable work) throws InterruptedException {
    Thread thread = new Thread(work);
    thread.start();
    thread.join();
  }
}
