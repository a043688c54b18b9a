/** The one pair of streams, their pushed forms, and what a framing must offer them. */
@NullMarked
package io.pleat.internal.stream;

import org.jspecify.annotations.NullMarked;
