/**
 * Switches the table codecs on in every JVM of Hive, or of any other Hadoop program.
 *
 * <p>Nothing here is null. JSpecify's mark for that does not compile cleanly for Java 8.
 */
package io.pleat.internal.hook;
