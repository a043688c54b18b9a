/** The command behind {@code scripts/bench}, and what every suite needs from it. */
@NullMarked
package io.pleat.benchmarks.harness;

import org.jspecify.annotations.NullMarked;
