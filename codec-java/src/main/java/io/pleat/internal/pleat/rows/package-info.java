/**
 * The plain-Java decoder of row blocks, which {@code docs/internals/format.md} specifies.
 *
 * <p>A block is decoded in two steps. Reading turns its tree into columns of numbers and {@code
 * Values} of known sizes, and checks it against the format's limits. Writing then tells each node
 * where its values go, from the rows down.
 */
@NullMarked
package io.pleat.internal.pleat.rows;

import org.jspecify.annotations.NullMarked;
