/** Finds the native library and loads it. */
@NullMarked
package io.pleat.internal.loader;

import org.jspecify.annotations.NullMarked;
