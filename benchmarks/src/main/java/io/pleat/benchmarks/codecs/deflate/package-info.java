/** The suite {@code deflate}. */
@NullMarked
package io.pleat.benchmarks.codecs.deflate;

import org.jspecify.annotations.NullMarked;
