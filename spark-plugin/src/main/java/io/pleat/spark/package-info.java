/** The classes that users name in Spark's configuration. */
@NullMarked
package io.pleat.spark;

import org.jspecify.annotations.NullMarked;
