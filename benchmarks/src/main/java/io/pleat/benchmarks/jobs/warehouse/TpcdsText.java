package io.pleat.benchmarks.jobs.warehouse;

import static java.util.stream.Collectors.joining;

import io.pleat.benchmarks.data.TpcdsSchema;
import io.pleat.benchmarks.jobs.warehouse.TextTable.Role;
import io.trino.tpcds.Results;
import io.trino.tpcds.Session;
import io.trino.tpcds.Table;
import java.util.List;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * TPC-DS's tables as text. The generator rounds a fractional scale down for store_sales: below 1 to
 * a multiple of 10,000 tickets (1 has 240,000), and above 1 to a whole scale.
 */
final class TpcdsText {
  private TpcdsText() {}

  static TextTable fact(Table table) {
    return of(table, Role.FACT);
  }

  static TextTable dimension(Table table) {
    return of(table, Role.DIMENSION);
  }

  private static TextTable of(Table table, Role role) {
    return new TextTable(
        table.getName(),
        TpcdsSchema.of(table),
        role,
        scale -> session(table, scale).getScaling().getRowCount(table),
        (scale, first, last) -> lines(table, scale, first, last));
  }

  // A range, because the generator's own chunks leave fewer than a million tickets in one piece.
  private static Stream<String> lines(Table table, double scale, long first, long last) {
    Results results = Results.constructResults(table, first, last, session(table, scale));
    return StreamSupport.stream(results.spliterator(), false)
        .map(rowAndItsReturns -> line(rowAndItsReturns.get(0)));
  }

  private static Session session(Table table, double scale) {
    return Session.getDefaultSession().withScale(scale).withTable(table);
  }

  private static String line(List<String> fields) {
    return fields.stream()
        .map(field -> field == null ? TextTable.NULL : field)
        .collect(joining(TextTable.SEPARATOR));
  }
}
