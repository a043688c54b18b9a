package io.pleat.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;

/** Lines to and from a program that ends when its standard input does. */
public final class Conversation implements AutoCloseable {
  private final Process process;
  private final long timeoutMillis;
  private final String command;
  private final PrintWriter requests;
  private final BufferedReader answers;

  Conversation(Process process, Duration timeout, String command) {
    this.process = process;
    this.timeoutMillis = timeout.toMillis();
    this.command = command;
    requests = new PrintWriter(process.getOutputStream(), true, UTF_8);
    answers = new BufferedReader(new InputStreamReader(process.getInputStream(), UTF_8));
  }

  /** Sends a line, and returns the lines that come back, up to and including the {@code last}. */
  public List<String> ask(String request, Predicate<String> last) throws IOException {
    requests.println(request);
    Queue<String> lines = new ConcurrentLinkedQueue<>();
    boolean answered =
        CompletableFuture.supplyAsync(() -> answers.lines().peek(lines::add).anyMatch(last))
            .completeOnTimeout(false, timeoutMillis, MILLISECONDS)
            .join();
    if (!answered) {
      Command.kill(process);
      throw new IOException(command + " died or hung on '" + request + "', after " + lines);
    }
    return List.copyOf(lines);
  }

  /** Ends the program's input, and waits for it to exit. After the timeout it is killed. */
  @Override
  public void close() {
    requests.close();
    Command.kill(process.onExit().completeOnTimeout(process, timeoutMillis, MILLISECONDS).join());
  }
}
