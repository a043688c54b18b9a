/** The suite {@code columns}. */
@NullMarked
package io.pleat.benchmarks.codecs.columns;

import org.jspecify.annotations.NullMarked;
