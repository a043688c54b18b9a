package io.pleat.benchmarks.codecs.shuffle;

import org.apache.spark.TaskContext$;
import org.apache.spark.TaskContextImpl;
import scala.Option;

/** A Spark task without a job, which is what Pleat's hints belong to. */
final class Task implements AutoCloseable {
  private final TaskContextImpl context = TaskContext$.MODULE$.empty();

  /** Makes it this thread's task. */
  Task enter() {
    TaskContext$.MODULE$.setTaskContext(context);
    return this;
  }

  @Override
  public void close() {
    context.markTaskCompleted(Option.empty());
    TaskContext$.MODULE$.unset();
  }
}
