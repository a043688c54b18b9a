package io.pleat.internal.sparksql;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import scala.collection.Iterator;

/**
 * Calls Spark's methods that take or return a {@code Seq}. That is another class in Scala 2.12 and
 * 2.13, so one jar can reach them in both only by name.
 */
public final class Seqs {
  private Seqs() {}

  /** Calls a public method, and throws a {@link LinkageError} if there is none that fits. */
  public static Object call(Object target, String name, Object... arguments) {
    Method method =
        Arrays.stream(target.getClass().getMethods())
            .filter(other -> other.getName().equals(name) && fits(other, arguments))
            .findAny()
            .orElseThrow(() -> new NoSuchMethodError(target.getClass().getName() + "." + name));
    try {
      return method.invoke(target, arguments);
    } catch (InvocationTargetException e) {
      throw Seqs.<RuntimeException>rethrow(e.getCause() == null ? e : e.getCause());
    } catch (IllegalAccessException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  /** The elements that a method without arguments returns. */
  public static <T> List<T> from(Object target, String name) {
    return toList(call(target, name));
  }

  /** The elements of a Scala collection. */
  @SuppressWarnings("unchecked")
  public static <T> List<T> toList(Object seq) {
    return toList(((scala.collection.Iterable<T>) seq).iterator());
  }

  /** The elements that are left. */
  public static <T> List<T> toList(Iterator<T> elements) {
    List<T> list = new ArrayList<>();
    while (elements.hasNext()) {
      list.add(elements.next());
    }
    return list;
  }

  /** Scala's list, which is a {@code Seq} of both kinds. */
  public static Object of(List<?> elements) {
    Object seq = scala.collection.immutable.Nil$.MODULE$;
    for (int i = elements.size() - 1; i >= 0; i--) {
      seq = call(seq, "$colon$colon", elements.get(i));
    }
    return seq;
  }

  private static boolean fits(Method method, Object[] arguments) {
    Class<?>[] types = method.getParameterTypes();
    boolean fits = types.length == arguments.length;
    for (int i = 0; fits && i < types.length; i++) {
      fits = types[i].isInstance(arguments[i]);
    }
    return fits;
  }

  /** Scala declares no exceptions, and Spark's callers expect the one that it threw. */
  @SuppressWarnings("unchecked")
  private static <E extends Throwable> Error rethrow(Throwable cause) throws E {
    throw (E) cause;
  }
}
