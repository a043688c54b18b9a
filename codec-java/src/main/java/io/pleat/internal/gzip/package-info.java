/** Deflate: its block codec, its framings (zlib, gzip, BGZF, .qat) and the splits of gzip. */
@NullMarked
package io.pleat.internal.gzip;

import org.jspecify.annotations.NullMarked;
