/**
 * The half of the host tests that runs inside Spark. It is compiled once and runs on Scala 2.12 and
 * 2.13, so it keeps to calls whose signatures hold no Scala collection. It cannot see Pleat.
 */
@NullMarked
package io.pleat.hosttests;

import org.jspecify.annotations.NullMarked;
