/** What the installers for Parquet and ORC share: they patch a library that has no hook. */
@NullMarked
package io.pleat.internal.installer;

import org.jspecify.annotations.NullMarked;
