/** The one pair of streams, and what a format must offer to be carried by it. */
@NullMarked
package io.pleat.internal.stream;

import org.jspecify.annotations.NullMarked;
