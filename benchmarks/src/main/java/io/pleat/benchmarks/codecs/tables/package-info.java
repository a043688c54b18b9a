/** The suite {@code hive-tables}: Parquet and ORC with Pleat's codecs, beside their own. */
@NullMarked
package io.pleat.benchmarks.codecs.tables;

import org.jspecify.annotations.NullMarked;
