package io.pleat.benchmarks.jobs.warehouse;

import static io.pleat.benchmarks.jobs.warehouse.TextTable.line;

import io.pleat.benchmarks.jobs.warehouse.TextTable.Role;
import io.trino.tpch.Distributions;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.DoubleToLongFunction;
import java.util.stream.LongStream;

/** The Star Schema Benchmark's customers, suppliers and parts, in TPC-H's vocabulary. */
final class SsbDimensions {
  private static final Distributions WORDS = Distributions.getDefaultDistributions();
  private static final String ADDRESS_LETTERS =
      "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ, ";
  private static final int FIRST_COUNTRY_CODE = 10;

  private SsbDimensions() {}

  static TextTable customer() {
    return dimension(
        "ssb_customer",
        "c_custkey INT, c_name STRING, c_address STRING, c_city STRING, c_nation STRING,"
            + " c_region STRING, c_phone STRING, c_mktsegment STRING",
        SsbSizes::customers,
        (key, draws) ->
            line(business("Customer", key, draws), draws.oneOf(WORDS.getMarketSegments())));
  }

  static TextTable supplier() {
    return dimension(
        "ssb_supplier",
        "s_suppkey INT, s_name STRING, s_address STRING, s_city STRING, s_nation STRING,"
            + " s_region STRING, s_phone STRING",
        SsbSizes::suppliers,
        (key, draws) -> business("Supplier", key, draws));
  }

  static TextTable part() {
    return dimension(
        "ssb_part",
        "p_partkey INT, p_name STRING, p_mfgr STRING, p_category STRING, p_brand1 STRING,"
            + " p_color STRING, p_type STRING, p_size INT, p_container STRING",
        SsbSizes::parts,
        SsbDimensions::partLine);
  }

  private static TextTable dimension(
      String name, String columns, DoubleToLongFunction size, BiFunction<Long, Draws, String> row) {
    return new TextTable(
        name,
        columns,
        Role.DIMENSION,
        size,
        (scale, first, last) ->
            LongStream.rangeClosed(first, last)
                .mapToObj(key -> row.apply(key, new Draws(name, key))));
  }

  /** The seven fields that customers and suppliers share. */
  private static String business(String kind, long key, Draws draws) {
    int nationKey = draws.between(0, WORDS.getNations().size() - 1);
    String nation = WORDS.getNations().getValue(nationKey);
    // TPC-H's list of nations keeps each one's region in the place of a weight.
    String region = WORDS.getRegions().getValue(WORDS.getNations().getWeight(nationKey));
    String name = String.format(Locale.ROOT, "%s#%09d", kind, key);
    String city = String.format(Locale.ROOT, "%-9.9s%d", nation, draws.between(0, 9));
    return line(key, name, address(draws), city, nation, region, phone(nationKey, draws));
  }

  private static String address(Draws draws) {
    char[] letters = new char[draws.between(10, 25)];
    for (int i = 0; i < letters.length; i++) {
      letters[i] = ADDRESS_LETTERS.charAt(draws.between(0, ADDRESS_LETTERS.length() - 1));
    }
    return new String(letters);
  }

  private static String phone(int nationKey, Draws draws) {
    return String.format(
        Locale.ROOT,
        "%d-%d-%d-%d",
        FIRST_COUNTRY_CODE + nationKey,
        draws.between(100, 999),
        draws.between(100, 999),
        draws.between(1000, 9999));
  }

  private static String partLine(long key, Draws draws) {
    String manufacturer = "MFGR#" + draws.between(1, 5);
    String category = manufacturer + draws.between(1, 5);
    String brand = category + draws.between(1, 40);
    return line(
        key,
        draws.oneOf(WORDS.getPartColors()) + " " + draws.oneOf(WORDS.getPartColors()),
        manufacturer,
        category,
        brand,
        draws.oneOf(WORDS.getPartColors()),
        draws.oneOf(WORDS.getPartTypes()),
        draws.between(1, 50),
        draws.oneOf(WORDS.getPartContainers()));
  }
}
