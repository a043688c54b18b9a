/** What the suites of codecs share: their input files, native peers and kinds of part. */
@NullMarked
package io.pleat.benchmarks.codecs;

import org.jspecify.annotations.NullMarked;
