package io.pleat.benchmarks.jobs.warehouse;

import io.trino.tpch.Distribution;

/**
 * Uniform draws that depend only on a table and a key, so that a part can start anywhere. This is
 * SplitMix64: the first draws of {@link java.util.Random} from neighbouring seeds are correlated.
 */
final class Draws {
  private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

  private long state;

  Draws(String table, long key) {
    state = mix(mix(table.hashCode()) + key);
  }

  /** Both ends are included. */
  int between(int least, int most) {
    state += GOLDEN_GAMMA;
    return least + Math.floorMod(mix(state), most - least + 1);
  }

  String oneOf(Distribution choices) {
    return choices.getValue(between(0, choices.size() - 1));
  }

  private static long mix(long value) {
    long bits = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }
}
