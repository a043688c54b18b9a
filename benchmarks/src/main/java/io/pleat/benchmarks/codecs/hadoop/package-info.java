/** The suite {@code hadoop}: Pleat's gzip beside Hadoop's own codecs. */
@NullMarked
package io.pleat.benchmarks.codecs.hadoop;

import org.jspecify.annotations.NullMarked;
