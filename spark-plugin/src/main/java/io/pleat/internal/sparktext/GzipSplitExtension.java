package io.pleat.internal.sparktext;

import org.apache.spark.sql.SparkSessionExtensions;
import scala.runtime.AbstractFunction1;
import scala.runtime.BoxedUnit;

/** For {@code spark.sql.extensions}, to which the plugin adds it. */
public final class GzipSplitExtension extends AbstractFunction1<SparkSessionExtensions, BoxedUnit> {
  /** Spark calls this. */
  public GzipSplitExtension() {}

  @Override
  public BoxedUnit apply(SparkSessionExtensions extensions) {
    // Rules of this kind run once, on the whole query, after a table's partitions are pruned. Under
    // adaptive execution a columnar rule would see one stage, and not what reads that stage.
    extensions.injectPreCBORule(session -> new GzipSplitRule());
    return BoxedUnit.UNIT;
  }
}
