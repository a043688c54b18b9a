/** The suite hive. */
@NullMarked
package io.pleat.benchmarks.jobs.hive;

import org.jspecify.annotations.NullMarked;
