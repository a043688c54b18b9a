package io.pleat.hosttests.hive;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;

/** Marks tests that start a JVM on Hive's class path. */
@Retention(RetentionPolicy.RUNTIME)
@EnabledForJreRange(
    min = JRE.JAVA_17,
    max = JRE.JAVA_21,
    disabledReason = "Hive 4.1 needs Java 17, and its Hadoop needs Java's security manager")
@interface NeedsHive {}
