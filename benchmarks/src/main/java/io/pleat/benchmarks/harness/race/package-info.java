/** Times codecs in turns under JMH, whichever host's streams they are. */
@NullMarked
package io.pleat.benchmarks.harness.race;

import org.jspecify.annotations.NullMarked;
