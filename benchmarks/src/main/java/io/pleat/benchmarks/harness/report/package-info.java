/** Figures, targets and verdicts, for every suite. */
@NullMarked
package io.pleat.benchmarks.harness.report;

import org.jspecify.annotations.NullMarked;
