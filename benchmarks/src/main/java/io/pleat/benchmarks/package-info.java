/** The command behind {@code scripts/bench}. */
@NullMarked
package io.pleat.benchmarks;

import org.jspecify.annotations.NullMarked;
