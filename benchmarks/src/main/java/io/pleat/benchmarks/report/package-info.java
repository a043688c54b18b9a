/** Figures, targets and verdicts, for every suite. */
@NullMarked
package io.pleat.benchmarks.report;

import org.jspecify.annotations.NullMarked;
