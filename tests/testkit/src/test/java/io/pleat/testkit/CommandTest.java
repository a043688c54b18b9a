package io.pleat.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class CommandTest {
  @Test
  void argumentsArriveUnsplit() throws Exception {
    Command command = Command.of("%s|", List.of("a b", 2), Command.class).under("printf");

    assertThat(command.succeed().output()).isEqualTo("a b|2|io.pleat.testkit.Command|");
  }

  @Test
  void aFailureGivesItsStatusAndBothStreams() {
    assertThatIOException()
        .isThrownBy(Command.of("sh", "-c", "echo out; echo err >&2; exit 3")::succeed)
        .withMessageEndingWith("status 3\nout\nerr\n");
  }

  @Test
  void aProgramThatHangsIsKilled() {
    Command hanging = Command.of("sleep", 600).timeout(Duration.ofMillis(50));

    assertThatIOException().isThrownBy(hanging::run).withMessageContaining("timeout");
    assertThatIOException().isThrownBy(() -> hanging.converse().ask("hello", line -> true));
    assertThat(ProcessHandle.current().children()).isEmpty();
  }

  @Test
  void aConversationReturnsEachAnswerAndReportsAnEarlyEnd() throws IOException {
    String script = "read -r line; echo $line; echo done; read -r line; echo sorry";
    try (Conversation program = Command.of("sh", "-c", script).converse()) {
      assertThat(program.ask("one", "done"::equals)).containsExactly("one", "done");
      assertThatIOException()
          .isThrownBy(() -> program.ask("two", "done"::equals))
          .withMessageEndingWith("on 'two', after [sorry]");
    }
  }
}
