/** The settings that users give, and their valid values. */
@NullMarked
package io.pleat.internal.settings;

import org.jspecify.annotations.NullMarked;
