package io.pleat.benchmarks.jobs.warehouse;

import static io.pleat.benchmarks.jobs.warehouse.TextTable.SEPARATOR;

import io.pleat.benchmarks.jobs.warehouse.TextTable.Role;
import io.trino.tpch.Distributions;
import java.util.Arrays;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The Star Schema Benchmark's fact table, by TPC-H's rules for orders. Money is in cents. */
final class SsbLineorder {
  private static final String NAME = "lineorder";
  private static final Distributions WORDS = Distributions.getDefaultDistributions();

  /** Orders stop on 2 August 1998, which leaves the last one time to arrive within the calendar. */
  private static final int LAST_ORDER_DAY = SsbDates.DAYS - 1 - 151;

  private static final int SHIP_PRIORITY = 0;

  private final int customers;
  private final int suppliers;
  private final int parts;

  private SsbLineorder(double scale) {
    customers = SsbSizes.customers(scale);
    suppliers = SsbSizes.suppliers(scale);
    parts = SsbSizes.parts(scale);
  }

  static TextTable table() {
    return new TextTable(
        NAME,
        "lo_orderkey BIGINT, lo_linenumber INT, lo_custkey INT, lo_partkey INT, lo_suppkey INT,"
            + " lo_orderdate INT, lo_orderpriority STRING, lo_shippriority STRING,"
            + " lo_quantity INT, lo_extendedprice BIGINT, lo_ordtotalprice BIGINT,"
            + " lo_discount INT, lo_revenue BIGINT, lo_supplycost BIGINT, lo_tax INT,"
            + " lo_commitdate INT, lo_shipmode STRING",
        Role.FACT,
        SsbSizes::orders,
        (scale, first, last) ->
            LongStream.rangeClosed(first, last).boxed().flatMap(new SsbLineorder(scale)::order));
  }

  private Stream<String> order(long number) {
    Draws draws = new Draws(NAME, number);
    int customer = customer(draws);
    int day = draws.between(0, LAST_ORDER_DAY);
    String priority = draws.oneOf(WORDS.getOrderPriorities());
    Item[] items = new Item[draws.between(1, 7)];
    long total = 0;
    for (int i = 0; i < items.length; i++) {
      items[i] = new Item(draws, parts, suppliers);
      total += items[i].revenue() * (100 + items[i].tax) / 100;
    }
    String[] lines = new String[items.length];
    for (int i = 0; i < items.length; i++) {
      Item item = items[i];
      lines[i] =
          String.join(
              SEPARATOR,
              Long.toString(sparseKey(number)),
              Integer.toString(i + 1),
              Integer.toString(customer),
              Integer.toString(item.part),
              Integer.toString(item.supplier),
              Integer.toString(SsbDates.key(day)),
              priority,
              Integer.toString(SHIP_PRIORITY),
              Integer.toString(item.quantity),
              Long.toString(item.extendedPrice()),
              Long.toString(total),
              Integer.toString(item.discount),
              Long.toString(item.revenue()),
              Long.toString(item.supplyCost()),
              Integer.toString(item.tax),
              Integer.toString(SsbDates.key(day + item.daysToCommit)),
              item.shipMode);
    }
    return Arrays.stream(lines);
  }

  /** Every third customer places no orders. */
  private int customer(Draws draws) {
    int key;
    do {
      key = draws.between(1, customers);
    } while (key % 3 == 0);
    return key;
  }

  /** Only the first 8 of every 32 keys are used. */
  private static long sparseKey(long number) {
    return (number - 1) / 8 * 32 + (number - 1) % 8 + 1;
  }

  /** What differs between the lines of an order. Discount and tax are percentages. */
  private static final class Item {
    final int part;
    final int supplier;
    final int quantity;
    final int discount;
    final int tax;
    final int daysToCommit;
    final String shipMode;

    Item(Draws draws, int parts, int suppliers) {
      part = draws.between(1, parts);
      supplier = draws.between(1, suppliers);
      quantity = draws.between(1, 50);
      discount = draws.between(0, 10);
      tax = draws.between(0, 8);
      daysToCommit = draws.between(30, 90);
      shipMode = draws.oneOf(WORDS.getShipModes());
    }

    long extendedPrice() {
      return retailPrice() * quantity;
    }

    long revenue() {
      return extendedPrice() * (100 - discount) / 100;
    }

    long supplyCost() {
      return retailPrice() * 6 / 10;
    }

    /** TPC-H's formula for p_retailprice. */
    private long retailPrice() {
      return 90_000L + (part / 10) % 20_001 + 100L * (part % 1_000);
    }
  }
}
