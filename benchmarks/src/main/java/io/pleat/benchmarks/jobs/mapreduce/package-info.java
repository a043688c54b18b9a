/** The suite mapreduce. */
@NullMarked
package io.pleat.benchmarks.jobs.mapreduce;

import org.jspecify.annotations.NullMarked;
