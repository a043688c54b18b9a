package io.pleat.internal.buffer;

import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Keeps a few objects that are dear to make, each to be leased for one call. Thread-safe. */
public final class Spares<T> {
  private final Queue<T> idle =
      new ArrayBlockingQueue<>(2 * Runtime.getRuntime().availableProcessors());
  private final Supplier<T> maker;
  private final Consumer<T> disposer;

  public Spares(Supplier<T> maker, Consumer<T> disposer) {
    this.maker = maker;
    this.disposer = disposer;
  }

  public T lease() {
    T spare = idle.poll();
    return spare != null ? spare : maker.get();
  }

  public void release(T used) {
    if (!idle.offer(used)) {
      disposer.accept(used);
    }
  }
}
