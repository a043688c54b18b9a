package io.pleat.hosttests;

import java.util.ArrayList;
import java.util.List;

/** SQL that names a native library in each way that reaches Hadoop's configuration. */
final class LibraryJobs {
  /** The folder of every library that SQL names. */
  static final String FROM_SQL = "/named-by-sql/";

  private static final String GZIP = "io.pleat.hadoop.PleatGzipCodec";

  private LibraryJobs() {}

  /** Writes and reads .gz files through Pleat's Hadoop codec. */
  static List<String> nameLibraryInSql(Run run) {
    String files = run.folder.kept().resolve("files").toString();
    String table = run.folder.kept().resolve("table").toString();
    List<String> rows = new ArrayList<>();
    for (String statement :
        List.of(
            "SET io.compression.codecs=" + GZIP,
            "INSERT OVERWRITE DIRECTORY '"
                + files
                + "' USING csv "
                + options("writer")
                + " SELECT 7",
            "CREATE TEMPORARY VIEW files USING csv " + options("reader", "path '" + files + "'"),
            "SELECT * FROM files",
            "CREATE TABLE t (n STRING) USING csv "
                + options("table", "path '" + table + "'")
                + " TBLPROPERTIES ("
                + library("property")
                + ")",
            "SET pleat.library=" + FROM_SQL + "set",
            "SET spark.pleat.library=" + FROM_SQL + "spark",
            "SET spark.hadoop.pleat.library=" + FROM_SQL + "hadoop",
            "SET folder=" + FROM_SQL,
            "INSERT INTO t SELECT * FROM files",
            "SELECT * FROM t",
            "SELECT * FROM csv.`" + table + "`")) {
      run.spark.sql(statement).collectAsList().stream()
          .filter(row -> statement.startsWith("SELECT"))
          .forEach(row -> rows.add(row.mkString()));
    }
    return rows;
  }

  private static String options(String name, String... more) {
    List<String> options = new ArrayList<>(List.of("compression '" + GZIP + "'", library(name)));
    options.addAll(List.of(more));
    return "OPTIONS (" + String.join(", ", options) + ")";
  }

  private static String library(String name) {
    return "'pleat.library'='" + FROM_SQL + name + "'";
  }
}
