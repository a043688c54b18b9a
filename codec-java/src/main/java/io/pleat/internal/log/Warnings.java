package io.pleat.internal.log;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.LoggerFactory;

/** Sends warnings to the host's SLF4J, or to standard error where there is none. */
public final class Warnings {
  private static final boolean HAS_SLF4J = hasSlf4j();
  private static final Set<String> GIVEN = ConcurrentHashMap.newKeySet();

  private Warnings() {}

  /** Gives the warning unless the same words were given before. */
  public static void once(String message) {
    if (!GIVEN.add(message)) {
      return;
    }
    if (HAS_SLF4J) {
      LoggerFactory.getLogger("io.pleat").warn(message);
    } else {
      System.err.println("pleat: warning: " + message);
    }
  }

  private static boolean hasSlf4j() {
    try {
      Class.forName("org.slf4j.LoggerFactory");
      return true;
    } catch (ClassNotFoundException e) {
      return false;
    }
  }
}
