/** Ranges of bytes, their pools, and the interface by which a block is compressed. */
@NullMarked
package io.pleat.internal.buffer;

import org.jspecify.annotations.NullMarked;
