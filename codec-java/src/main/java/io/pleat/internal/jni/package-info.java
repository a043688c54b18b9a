/** The native methods: one class for each file of {@code codec-native/src/jni}. */
@NullMarked
package io.pleat.internal.jni;

import org.jspecify.annotations.NullMarked;
