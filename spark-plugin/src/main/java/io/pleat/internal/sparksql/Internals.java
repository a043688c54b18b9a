package io.pleat.internal.sparksql;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/**
 * Reaches members of Spark and Parquet that are private, or whose types differ between versions.
 */
final class Internals {
  private Internals() {}

  /** Follows a path of fields. Null if any of them is null. */
  static @Nullable Object read(Object start, String... path) throws ReflectiveOperationException {
    Object value = start;
    for (int i = 0; i < path.length && value != null; i++) {
      Field field = fieldOf(value.getClass(), path[i]);
      field.setAccessible(true);
      value = field.get(value);
    }
    return value;
  }

  /** The same for a value that must be there. */
  static <T> T read(Class<T> type, Object start, String... path)
      throws ReflectiveOperationException {
    Object value = read(start, path);
    if (!type.isInstance(value)) {
      throw new NoSuchFieldException(
          start.getClass().getName()
              + " has no "
              + type.getName()
              + " in "
              + String.join(".", path));
    }
    return type.cast(value);
  }

  /** Calls the public method that has this name and this many parameters. */
  static Object call(Object target, String name, Object... arguments) {
    try {
      for (Method method : target.getClass().getMethods()) {
        if (method.getName().equals(name) && method.getParameterCount() == arguments.length) {
          return method.invoke(target, arguments);
        }
      }
      throw new NoSuchMethodException(name);
    } catch (InvocationTargetException e) {
      throw Internals.<RuntimeException>unchanged(e.getCause() == null ? e : e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("pleat-parquet does not fit this version of Spark", e);
    }
  }

  /**
   * Scala throws checked exceptions without declaring them, and its callers catch them by class.
   */
  @SuppressWarnings("unchecked")
  private static <T extends Throwable> RuntimeException unchanged(Throwable thrown) throws T {
    throw (T) thrown;
  }

  private static Field fieldOf(Class<?> type, String name) throws NoSuchFieldException {
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (field.getName().equals(name)) {
          return field;
        }
      }
    }
    throw new NoSuchFieldException(type.getName() + "." + name);
  }
}
