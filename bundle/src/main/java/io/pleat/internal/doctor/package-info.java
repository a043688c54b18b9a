/** Finds out what Pleat will use on this machine, and why not the rest. */
@NullMarked
package io.pleat.internal.doctor;

import org.jspecify.annotations.NullMarked;
