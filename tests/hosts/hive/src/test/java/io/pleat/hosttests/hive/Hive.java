package io.pleat.hosttests.hive;

import static java.util.stream.Collectors.toList;

import io.pleat.testkit.Command;
import io.pleat.testkit.Conversation;
import java.io.IOException;
import java.util.List;

/** A {@link HiveShell} in a JVM of its own. */
final class Hive implements AutoCloseable {
  private final Installation installation;
  private final Conversation shell;
  private Work total = Work.NONE;
  private Work last = Work.NONE;

  /** Starts one of the installation's shells. */
  Hive(Installation installation, Command shell) throws IOException {
    this.installation = installation;
    this.shell = shell.converse();
  }

  /** Runs a statement, and returns its rows with tabs between the fields. */
  List<String> run(String statement) throws IOException {
    List<String> answer = shell.ask(statement, HiveShell.DONE::equals);
    Work now = Work.parse(marked(HiveShell.COUNTER, answer));
    last = now.since(total);
    total = now;
    List<String> errors = marked(HiveShell.ERROR, answer);
    if (!errors.isEmpty()) {
      throw new IOException(
          statement + ": " + errors + "; see " + installation.log(HiveShell.class));
    }
    return marked(HiveShell.ROW, answer);
  }

  /** Makes settings of the session, each written as key=value. */
  void set(String... settings) throws IOException {
    for (String setting : settings) {
      run("SET " + setting);
    }
  }

  /** What Pleat did in this JVM during the last statement. */
  Work lastWork() {
    return last;
  }

  private static List<String> marked(String mark, List<String> lines) {
    return lines.stream()
        .filter(line -> line.startsWith(mark))
        .map(line -> line.substring(mark.length()))
        .collect(toList());
  }

  @Override
  public void close() {
    shell.close();
  }
}
