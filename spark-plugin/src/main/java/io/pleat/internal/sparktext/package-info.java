/** The planner rule by which Spark's text, CSV and JSON sources split {@code .gz} files. */
@NullMarked
package io.pleat.internal.sparktext;

import org.jspecify.annotations.NullMarked;
