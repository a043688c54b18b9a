/** Chooses the engine for a codec, and starts and diagnoses the accelerators. */
@NullMarked
package io.pleat.internal.devices;

import org.jspecify.annotations.NullMarked;
