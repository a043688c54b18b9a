/** LZ4: its block codec and its framings (Spark's, Hadoop's and the LZ4 frame). */
@NullMarked
package io.pleat.internal.lz4;

import org.jspecify.annotations.NullMarked;
