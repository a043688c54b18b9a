package io.pleat.testkit;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** A program to start, with its arguments, folder, environment and redirections. */
public final class Command {
  private final ProcessBuilder builder = new ProcessBuilder(new ArrayList<>());
  private Duration timeout = Duration.ofMinutes(15);

  private Command() {}

  /** A collection stands for its elements, a class for its name, and all else for its text. */
  public static Command of(Object... words) {
    return new Command().add(words);
  }

  /** Starts the commands, with the output of each as the input of the next. */
  public static List<Process> pipeline(Command... commands) throws IOException {
    return ProcessBuilder.startPipeline(
        Stream.of(commands).map(command -> command.builder).collect(toList()));
  }

  /** Appends arguments. */
  public Command add(Object... words) {
    for (Object word : words) {
      if (word instanceof Collection) {
        add(((Collection<?>) word).toArray());
      } else {
        builder
            .command()
            .add(word instanceof Class ? ((Class<?>) word).getName() : word.toString());
      }
    }
    return this;
  }

  /** Makes this command the last arguments of a wrapper, which gets its folder and environment. */
  public Command under(Object... wrapper) {
    builder.command().addAll(0, of(wrapper).words());
    return this;
  }

  /** Sets the working folder. */
  public Command in(Path folder) {
    builder.directory(folder.toFile());
    return this;
  }

  /** Sets an environment variable. */
  public Command export(String name, Object value) {
    builder.environment().put(name, value.toString());
    return this;
  }

  /** Removes the environment variables whose names match. */
  public Command unset(String regex) {
    builder.environment().keySet().removeIf(name -> name.matches(regex));
    return this;
  }

  /** Hides any Spark, Hadoop or Hive that the user's environment names. */
  public Command withoutUsersHosts() {
    return unset("(SPARK|HADOOP|YARN|HIVE|TEZ)_.*|CLASSPATH");
  }

  /** Reads standard input from a file. */
  public Command inputFrom(Path file) {
    builder.redirectInput(file.toFile());
    return this;
  }

  /** Appends standard output to a file. */
  public Command outputTo(Path file) {
    builder.redirectOutput(Redirect.appendTo(file.toFile()));
    return this;
  }

  /** Appends standard error to a file. */
  public Command errorsTo(Path file) {
    builder.redirectError(Redirect.appendTo(file.toFile()));
    return this;
  }

  /** Sends standard error wherever standard output goes. */
  public Command errorsToOutput() {
    builder.redirectErrorStream(true);
    return this;
  }

  /** Sends standard error to that of this JVM. */
  public Command showingErrors() {
    builder.redirectError(Redirect.INHERIT);
    return this;
  }

  /** How long a run, or an answer in a conversation, may take. The default is 15 minutes. */
  public Command timeout(Duration limit) {
    timeout = limit;
    return this;
  }

  /** The program and its arguments. */
  public List<String> words() {
    return List.copyOf(builder.command());
  }

  /** Starts the program. The caller must read its output and end it. */
  public Process start() throws IOException {
    return builder.start();
  }

  /** Starts a program that answers lines on its standard input with lines on standard output. */
  public Conversation converse() throws IOException {
    return new Conversation(start(), timeout, toString());
  }

  /** Runs the program to its end, and captures the streams that are not redirected. */
  public Result run() throws IOException, InterruptedException {
    Redirect output = builder.redirectOutput();
    Redirect errors = builder.redirectError();
    // Files, because a program blocks on a pipe that is full.
    Path out = Files.createTempFile("out", null);
    Path err = Files.createTempFile("err", null);
    String name = toString();
    try {
      Process process =
          builder.redirectOutput(orElse(output, out)).redirectError(orElse(errors, err)).start();
      try {
        process.getOutputStream().close();
        if (!process.waitFor(timeout.toMillis(), MILLISECONDS)) {
          name = "After its timeout of " + timeout.toSeconds() + " s, " + name;
          kill(process);
          throw new IOException(result(name, process, out, err).toString());
        }
      } finally {
        kill(process);
      }
      return result(name, process, out, err);
    } finally {
      builder.redirectOutput(output).redirectError(errors);
      Files.delete(out);
      Files.delete(err);
    }
  }

  /** Runs the program, and throws unless its exit status is 0. */
  public Result succeed() throws IOException, InterruptedException {
    Result result = run();
    if (result.status() != 0) {
      throw new IOException(result.toString());
    }
    return result;
  }

  /** The command line, and the files that hold its output. */
  @Override
  public String toString() {
    StringBuilder line = new StringBuilder(String.join(" ", builder.command()));
    if (builder.redirectOutput().file() != null) {
      line.append(" >> ").append(builder.redirectOutput().file());
    }
    if (builder.redirectError().file() != null) {
      line.append(" 2>> ").append(builder.redirectError().file());
    }
    return line.toString();
  }

  /** Kills a process that is still alive, and its descendants. */
  static void kill(Process process) {
    if (process.isAlive()) {
      List<ProcessHandle> descendants = process.descendants().collect(toList());
      process.destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
      process.onExit().join();
    }
  }

  private static Redirect orElse(Redirect chosen, Path file) {
    return chosen.equals(Redirect.PIPE) ? Redirect.to(file.toFile()) : chosen;
  }

  private static Result result(String name, Process process, Path out, Path err)
      throws IOException {
    return new Result(name, process.exitValue(), Files.readAllBytes(out), Files.readAllBytes(err));
  }
}
