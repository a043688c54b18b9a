/** The formats: headers, and where blocks and streams end. */
@NullMarked
package io.pleat.internal.frame;

import org.jspecify.annotations.NullMarked;
