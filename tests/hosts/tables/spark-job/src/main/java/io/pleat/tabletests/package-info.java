/** A Spark application that knows nothing of Pleat but the names of its metrics. */
@NullMarked
package io.pleat.tabletests;

import org.jspecify.annotations.NullMarked;
