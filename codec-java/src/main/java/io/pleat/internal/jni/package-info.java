/** The native library: finding it, loading it and calling it. */
@NullMarked
package io.pleat.internal.jni;

import org.jspecify.annotations.NullMarked;
