package io.pleat.internal.sparksql;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** Reads private fields of Spark and Parquet. */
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
