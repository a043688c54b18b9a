package io.pleat.parquet.scan;

import java.io.IOException;

/**
 * Reads what a page stores for its rows that are not null: values, or indexes into a dictionary.
 */
interface ValueDecoder {
  /** The result may lie in the page itself. */
  Slice read(int count, KernelBuffers scratch) throws IOException;
}
