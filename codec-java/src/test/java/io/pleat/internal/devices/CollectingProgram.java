package io.pleat.internal.devices;

import io.pleat.internal.stream.Sample;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.WeakReference;
import java.util.List;

/**
 * Asks for a collection while two writers wait for devices that hang. If either had pinned an
 * array, the serial collector would skip it or put it off until they were done.
 */
final class CollectingProgram {
  private static final int MILLIS_TO_REACH_THE_DEVICE = 200;

  private CollectingProgram() {}

  public static void main(String[] args) throws InterruptedException {
    List<Thread> writers = List.of(writer("iaa", Container.FRAME), writer("qat", Container.GZIP));
    writers.forEach(Thread::start);
    while (!areAllCompressing(writers) && writers.stream().allMatch(Thread::isAlive)) {
      Thread.sleep(5);
    }
    Thread.sleep(MILLIS_TO_REACH_THE_DEVICE);

    WeakReference<Object> garbage = new WeakReference<>(new Object());
    System.gc();
    if (garbage.get() == null && areAllCompressing(writers)) {
      System.out.println("collected while they waited");
    }
    Runtime.getRuntime().halt(0);
  }

  private static Thread writer(String engine, Container container) {
    // The engine starts here, so that both writers reach their devices together.
    container.framing(engine);
    byte[] raw = Sample.TEXT.bytes(10_000);
    return new Thread(
        () -> {
          try {
            container.write(engine, raw);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  private static boolean areAllCompressing(List<Thread> writers) {
    return writers.stream()
        .map(Thread::getStackTrace)
        .allMatch(
            stack ->
                stack.length > 0
                    && stack[0].isNativeMethod()
                    && stack[0].getMethodName().startsWith("compress"));
  }
}
