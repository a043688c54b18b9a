/** Input for Hadoop's older API, {@code org.apache.hadoop.mapred}, which Hive uses. */
@NullMarked
package io.pleat.hadoop.mapred;

import org.jspecify.annotations.NullMarked;
