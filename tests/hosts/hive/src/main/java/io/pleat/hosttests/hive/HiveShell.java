package io.pleat.hosttests.hive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.IDriver;
import org.apache.hadoop.hive.ql.processors.CommandProcessor;
import org.apache.hadoop.hive.ql.processors.CommandProcessorException;
import org.apache.hadoop.hive.ql.processors.CommandProcessorFactory;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * One session of embedded Hive. Each line of standard input is a statement. Its answer is rows or
 * an error, then this JVM's counters, then {@link #DONE}.
 */
public final class HiveShell {
  static final String ROW = "row ";
  static final String ERROR = "error ";
  static final String COUNTER = "counter ";
  static final String DONE = "done";

  private HiveShell() {}

  /** Answers until standard input ends. */
  public static void main(String[] args) throws IOException, SQLException {
    PrintStream answers = System.out;
    System.setOut(System.err);
    SessionState session = SessionState.start(new HiveConf(SessionState.class));
    BufferedReader statements = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String statement; (statement = statements.readLine()) != null; ) {
      try {
        run(statement, session.getConf()).forEach(row -> answers.println(ROW + row));
      } catch (CommandProcessorException e) {
        answers.println(ERROR + String.valueOf(e.getMessage()).replace('\n', ' '));
      }
      CounterProbe.read().forEach(counter -> answers.println(COUNTER + counter));
      answers.println(DONE);
      answers.flush();
    }
    session.close();
    System.exit(0);
  }

  private static List<String> run(String statement, HiveConf conf)
      throws CommandProcessorException, IOException, SQLException {
    String[] words = statement.split(" ", -1);
    CommandProcessor processor = CommandProcessorFactory.get(words, conf);
    if (!(processor instanceof IDriver)) {
      processor.run(statement.substring(words[0].length()).strip());
      return List.of();
    }
    try (IDriver driver = (IDriver) processor) {
      driver.run(statement);
      List<String> rows = new ArrayList<>();
      for (List<String> batch = new ArrayList<>(); driver.getResults(batch); batch.clear()) {
        rows.addAll(batch);
      }
      return rows;
    }
  }
}
