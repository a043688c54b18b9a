/** The suite {@code lz4}. */
@NullMarked
package io.pleat.benchmarks.codecs.lz4;

import org.jspecify.annotations.NullMarked;
