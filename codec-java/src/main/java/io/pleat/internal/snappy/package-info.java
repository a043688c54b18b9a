/** Snappy's block format. */
@NullMarked
package io.pleat.internal.snappy;

import org.jspecify.annotations.NullMarked;
