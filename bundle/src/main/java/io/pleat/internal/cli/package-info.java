/** The command line. */
@NullMarked
package io.pleat.internal.cli;

import org.jspecify.annotations.NullMarked;
