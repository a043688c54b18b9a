/** Pleat's own format: its block codec and its framing. */
@NullMarked
package io.pleat.internal.pleat;

import org.jspecify.annotations.NullMarked;
