package io.pleat.hosttests.rows;

import static org.apache.spark.sql.types.DataTypes.BinaryType;
import static org.apache.spark.sql.types.DataTypes.BooleanType;
import static org.apache.spark.sql.types.DataTypes.ByteType;
import static org.apache.spark.sql.types.DataTypes.CalendarIntervalType;
import static org.apache.spark.sql.types.DataTypes.DateType;
import static org.apache.spark.sql.types.DataTypes.DoubleType;
import static org.apache.spark.sql.types.DataTypes.FloatType;
import static org.apache.spark.sql.types.DataTypes.IntegerType;
import static org.apache.spark.sql.types.DataTypes.LongType;
import static org.apache.spark.sql.types.DataTypes.NullType;
import static org.apache.spark.sql.types.DataTypes.ShortType;
import static org.apache.spark.sql.types.DataTypes.StringType;
import static org.apache.spark.sql.types.DataTypes.TimestampNTZType;
import static org.apache.spark.sql.types.DataTypes.TimestampType;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.ArrayBasedMapData;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.CalendarInterval;
import org.apache.spark.unsafe.types.UTF8String;

/** A Spark SQL type, with a way to turn any number into one of its values in Catalyst's form. */
final class Values {
  private static final double[] ODD_DOUBLES = {
    Double.NaN,
    -0.0,
    Double.NEGATIVE_INFINITY,
    Double.MIN_VALUE,
    Double.MAX_VALUE,
    0.1 + 0.2,
    Double.longBitsToDouble(0xFFF8_0000_0000_0123L)
  };
  private static final List<String> WORDS =
      List.of("a", "of", "the", "fold", "linen", "pleated", "größe", "折り目", "accordion", "\0");
  private static final long[] MICROS_PER_UNIT = {1, 1000, 1_000_000, 60_000_000, 86_400_000_000L};

  private static final List<Function<Random, Values>> SCALARS =
      List.of(
          random -> new Values(BooleanType, n -> (n & 1) == 1),
          random -> new Values(ByteType, n -> (byte) n),
          random -> new Values(ShortType, n -> (short) n),
          random -> new Values(IntegerType, n -> (int) n),
          random -> new Values(LongType, n -> n),
          random -> new Values(DateType, n -> 19_000 + (int) (n % 3000)),
          random -> new Values(DataTypes.createYearMonthIntervalType(), n -> (int) n),
          random -> micros(random, DataTypes.createDayTimeIntervalType()),
          random -> micros(random, random.nextBoolean() ? TimestampType : TimestampNTZType),
          random ->
              new Values(CalendarIntervalType, n -> new CalendarInterval((byte) n, (int) n / 9, n)),
          random -> new Values(FloatType, n -> n % 50 == 7 ? (float) odd(n) : n / 100f),
          random -> new Values(DoubleType, Double::longBitsToDouble),
          Values::decimalLikeDoubles,
          random -> decimals(random, 1 + random.nextInt(18)),
          random -> decimals(random, 19 + random.nextInt(20)),
          random -> text(n -> n % 5 == 0 ? "" : Long.toString(n % 10_000_000, 36)),
          random -> text(n -> String.format("Customer#%09d", Math.floorMod(n, 1_000_000_000))),
          random -> text(n -> String.format("%016x%016x", scramble(n), scramble(~n))),
          random -> text(n -> new UUID(scramble(n), scramble(~n)).toString()),
          random -> sentences(1 + random.nextInt(20)),
          random -> tokens(1 + random.nextInt(90), 1 + random.nextInt(60)),
          Values::binaries);

  final DataType type;
  private final LongFunction<Object> fromNumber;

  private Values(DataType type, LongFunction<Object> fromNumber) {
    this.type = type;
    this.fromNumber = fromNumber;
  }

  Object of(long number) {
    return fromNumber.apply(number);
  }

  /** Any type nested at most so deep, with anything from no nulls to nothing else. */
  static Values any(Random random, int depth) {
    int kind = random.nextInt(depth == 0 ? 1 : 16);
    Values values;
    if (kind == 1) {
      values = structs(random, depth);
    } else if (kind == 2) {
      values = arrays(random, any(random, depth - 1));
    } else if (kind == 3) {
      values = maps(random, any(random, depth - 1));
    } else if (random.nextInt(60) == 0) {
      values = new Values(NullType, n -> null);
    } else {
      values = scalar(random);
    }
    return values.withNulls(random);
  }

  /** Text that is now and then longer than a Pleat block. */
  static Values longText() {
    return text(n -> ("line " + n + "\n").repeat(scramble(n) % 8 == 0 ? 20_000 : 100));
  }

  /** Spreads a number over all the non-negative longs. */
  static long scramble(long number) {
    long mixed = (number ^ number >>> 32) * 0x9E37_79B9_7F4A_7C15L + 1;
    return ((mixed ^ mixed >>> 29) * 0xBF58_476D_1CE4_E5B9L) >>> 1;
  }

  private static Values scalar(Random random) {
    return SCALARS.get(random.nextInt(SCALARS.size())).apply(random);
  }

  private Values withNulls(Random random) {
    int[] percents = {0, 0, 0, 0, 0, 1, 10, 50, 95, 100};
    int percent = percents[random.nextInt(percents.length)];
    long salt = random.nextLong();
    return new Values(type, n -> scramble(n ^ salt) % 100 < percent ? null : of(n));
  }

  private static Values micros(Random random, DataType type) {
    long unit = MICROS_PER_UNIT[random.nextInt(MICROS_PER_UNIT.length)];
    return new Values(type, n -> (1_700_000_000_000_000L / unit + n) * unit);
  }

  private static Values decimalLikeDoubles(Random random) {
    double divisor = Math.pow(10, random.nextInt(8));
    boolean exceptions = random.nextBoolean();
    return new Values(
        DoubleType, n -> exceptions && scramble(n) % 40 == 0 ? odd(n) : (int) n / divisor);
  }

  private static double odd(long number) {
    return ODD_DOUBLES[Math.floorMod(number, ODD_DOUBLES.length)];
  }

  private static Values decimals(Random random, int precision) {
    int scale = random.nextInt(precision + 1);
    int power = 1 + random.nextInt(2);
    BigInteger limit = BigInteger.TEN.pow(precision);
    return new Values(
        DataTypes.createDecimalType(precision, scale),
        n -> {
          BigInteger unscaled = BigInteger.valueOf(n).pow(power).remainder(limit);
          return Decimal.apply(new BigDecimal(unscaled, scale), precision, scale);
        });
  }

  /** Text of up to so many words from a short list. */
  static Values sentences(int most) {
    return text(
        n -> {
          StringJoiner sentence = new StringJoiner(" ");
          for (int i = 0; i <= scramble(n) % most; i++) {
            sentence.add(WORDS.get((int) (scramble(n * 31 + i) % WORDS.size())));
          }
          return sentence.toString();
        });
  }

  /** Text of up to so many random characters, from an alphabet of the given size. */
  static Values tokens(int alphabet, int most) {
    return text(
        n -> {
          Random random = new Random(scramble(n));
          int[] characters = random.ints(1 + random.nextInt(most), '!', '!' + alphabet).toArray();
          return new String(characters, 0, characters.length);
        });
  }

  private static Values binaries(Random random) {
    int least = random.nextInt(48);
    int spread = random.nextBoolean() ? 1 : 40;
    return new Values(
        BinaryType,
        n -> {
          byte[] bytes = new byte[least + (int) (scramble(n) % spread)];
          new Random(n).nextBytes(bytes);
          return bytes;
        });
  }

  private static Values text(LongFunction<String> text) {
    return new Values(StringType, n -> UTF8String.fromString(text.apply(n)));
  }

  private static Values structs(Random random, int depth) {
    List<Values> fields = new ArrayList<>();
    StructType type = new StructType();
    for (int i = random.nextInt(6); i > 0; i--) {
      Values field = any(random, depth - 1);
      fields.add(field);
      type = type.add("f" + i, field.type);
    }
    return new Values(
        type, n -> new GenericInternalRow(fields.stream().map(f -> f.of(n)).toArray()));
  }

  private static Values arrays(Random random, Values element) {
    LongFunction<Integer> length = lengths(random, element);
    return new Values(
        DataTypes.createArrayType(element.type), n -> element.array(n, length.apply(n)));
  }

  private static Values maps(Random random, Values value) {
    Values key = scalar(random);
    LongFunction<Integer> length = lengths(random, value);
    return new Values(
        DataTypes.createMapType(key.type, value.type),
        n -> new ArrayBasedMapData(key.array(0, length.apply(n)), value.array(n, length.apply(n))));
  }

  /** One length or many. Some arrays of numbers need a second word of null bits. */
  private static LongFunction<Integer> lengths(Random random, Values element) {
    boolean numbers = element.type.defaultSize() <= Long.BYTES;
    int most = numbers && random.nextInt(4) == 0 ? 70 : random.nextInt(5);
    return random.nextBoolean() ? n -> most : n -> (int) (scramble(n) % (most + 1));
  }

  private GenericArrayData array(long first, int length) {
    return new GenericArrayData(IntStream.range(0, length).mapToObj(i -> of(first + i)).toArray());
  }
}
