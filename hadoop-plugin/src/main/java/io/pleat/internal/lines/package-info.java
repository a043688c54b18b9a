/** Splits the lines of {@code .gz} files, for the readers of which Pleat knows how they work. */
@NullMarked
package io.pleat.internal.lines;

import org.jspecify.annotations.NullMarked;
