package io.pleat.fuzz;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.parquet.column.ColumnReader;

/**
 * Parquet's format forbids a run of no values. Pleat passes over one, as Spark does, and
 * parquet-java takes it for endless, so its answer means nothing from there on.
 */
final class EmptyRuns {
  private static final Set<String> WAY_TO_THE_COUNTS =
      Set.of("definitionLevelColumn", "dataColumn", "delegate", "decoder", "currentCount");

  private static final ClassValue<List<Field>> FIELDS =
      new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
          List<Field> fields = new ArrayList<>();
          for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
              if (WAY_TO_THE_COUNTS.contains(field.getName()) && field.trySetAccessible()) {
                fields.add(field);
              }
            }
          }
          return fields;
        }
      };

  private EmptyRuns() {}

  static boolean haveMisled(ColumnReader reader) {
    try {
      return hasNegativeCount(reader);
    } catch (IllegalAccessException e) {
      throw new LinkageError("A field that was opened is closed", e);
    }
  }

  private static boolean hasNegativeCount(Object holder) throws IllegalAccessException {
    for (Field field : FIELDS.get(holder.getClass())) {
      Object held = field.get(holder);
      if (held instanceof Integer ? (int) held < 0 : held != null && hasNegativeCount(held)) {
        return true;
      }
    }
    return false;
  }
}
