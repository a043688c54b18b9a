/** Compression of one block between two arrays. */
@NullMarked
package io.pleat.internal.block;

import org.jspecify.annotations.NullMarked;
