package io.pleat.fuzz;

import java.io.IOException;
import java.util.List;

/** Some parsers, and what must hold of them on any input. Jazzer calls its static twin. */
interface Target {
  /** Sound inputs that reach every part of the formats. */
  List<Input> seeds() throws IOException;

  /**
   * Throws, whatever it may be, only for a fault in Pleat.
   *
   * @return whether Pleat read the input without an error
   */
  boolean check(Input input) throws IOException;
}
