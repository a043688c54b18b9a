/** Programs that run on stock Hive's class path. They know Pleat only by its MBean. */
@NullMarked
package io.pleat.hosttests.hive;

import org.jspecify.annotations.NullMarked;
