package io.pleat.benchmarks.codecs.columns;

import io.pleat.parquet.scan.BatchColumn;
import io.pleat.parquet.scan.Condition;
import io.pleat.parquet.scan.ParquetScan;
import java.io.IOException;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReadStoreImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.example.DummyRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.parquet.schema.MessageType;

/** TPC-H's query 6 on one thread, in three engines. Each returns the revenue in 10,000ths. */
final class Query6 {
  static final String SQL =
      "SELECT sum(extendedprice * discount) FROM %s WHERE shipdate >= DATE '1994-01-01'"
          + " AND shipdate < DATE '1995-01-01' AND discount BETWEEN 0.05 AND 0.07 AND quantity < 24";

  private static final LocalDate FROM = LocalDate.of(1994, 1, 1);
  private static final LocalDate UNTIL = LocalDate.of(1995, 1, 1);

  private Query6() {}

  static long inPleat(String file, Configuration conf) throws IOException {
    List<Condition> conditions =
        List.of(
            Condition.atLeast("shipdate", FROM),
            Condition.lessThan("shipdate", UNTIL),
            Condition.atLeast("discount", 0.05),
            Condition.atMost("discount", 0.07),
            Condition.lessThan("quantity", 24));
    long revenue = 0;
    try (ParquetScan scan =
        ParquetScan.open(
            HadoopInputFile.fromPath(new Path(file), conf),
            conf,
            List.of("extendedprice", "discount"),
            conditions)) {
      while (scan.next()) {
        BatchColumn prices = scan.column(0);
        BatchColumn discounts = scan.column(1);
        for (int row = 0; row < scan.rows(); row++) {
          revenue += prices.isNull(row) ? 0 : prices.getLong(row) * discounts.getLong(row);
        }
      }
    }
    return revenue;
  }

  static long inParquetJava(String file, Configuration conf) throws IOException {
    long revenue = 0;
    try (ParquetFileReader reader =
        ParquetFileReader.open(HadoopInputFile.fromPath(new Path(file), conf))) {
      MessageType whole = reader.getFileMetaData().getSchema();
      MessageType schema =
          new MessageType(
              "lineitem",
              whole.getType("shipdate"),
              whole.getType("discount"),
              whole.getType("quantity"),
              whole.getType("extendedprice"));
      reader.setRequestedSchema(schema);
      for (PageReadStore group = reader.readNextRowGroup();
          group != null;
          group = reader.readNextRowGroup()) {
        ColumnReadStoreImpl store =
            new ColumnReadStoreImpl(
                group,
                new DummyRecordConverter(schema).getRootConverter(),
                schema,
                reader.getFileMetaData().getCreatedBy());
        List<ColumnReader> columns =
            schema.getColumns().stream().map(store::getColumnReader).collect(Collectors.toList());
        revenue +=
            revenueOf(
                group.getRowCount(),
                columns.get(0),
                columns.get(1),
                columns.get(2),
                columns.get(3));
      }
    }
    return revenue;
  }

  /** It reads no more of a row than it must, and does not look for nulls, as the table has none. */
  private static long revenueOf(
      long rows,
      ColumnReader dates,
      ColumnReader discounts,
      ColumnReader quantities,
      ColumnReader prices) {
    long from = FROM.toEpochDay();
    long until = UNTIL.toEpochDay();
    long revenue = 0;
    for (long row = 0; row < rows; row++) {
      int date = dates.getInteger();
      if (date >= from && date < until) {
        long discount = discounts.getLong();
        if (discount >= 5 && discount <= 7 && quantities.getLong() < 2400) {
          revenue += prices.getLong() * discount;
        }
      }
      // skip() does nothing to a value that has been read.
      discounts.skip();
      quantities.skip();
      prices.skip();
      dates.consume();
      discounts.consume();
      quantities.consume();
      prices.consume();
    }
    return revenue;
  }

  static Connection openDuckDb() throws IOException {
    Properties settings = new Properties();
    settings.setProperty("threads", "1");
    try {
      return DriverManager.getConnection("jdbc:duckdb:", settings);
    } catch (SQLException e) {
      throw new IOException("DuckDB does not start", e);
    }
  }

  static long inDuckDb(Connection duckDb, String file) throws IOException {
    try (PreparedStatement query = duckDb.prepareStatement(String.format(SQL, "read_parquet(?)"))) {
      query.setString(1, file);
      try (ResultSet result = query.executeQuery()) {
        result.next();
        return inTenThousandths(result.getBigDecimal(1));
      }
    } catch (SQLException e) {
      throw new IOException("DuckDB cannot query " + file, e);
    }
  }

  static long inTenThousandths(BigDecimal revenue) {
    return revenue.movePointRight(4).longValueExact();
  }
}
