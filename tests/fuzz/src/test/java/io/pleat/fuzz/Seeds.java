package io.pleat.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The program that starts a corpus. */
final class Seeds {
  private Seeds() {}

  /** Takes a target's class and the folder to write to. */
  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    List<Input> seeds =
        Class.forName(args[0]).asSubclass(Target.class).getConstructor().newInstance().seeds();
    for (int i = 0; i < seeds.size(); i++) {
      Files.write(Path.of(args[1], "seed-" + i), seeds.get(i).bytes());
    }
  }
}
