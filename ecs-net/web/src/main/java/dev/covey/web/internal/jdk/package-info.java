/**
 * Classes of the JDK that TeaVM lacks, for one thread and as far as Covey uses them. {@code WebX} takes the place and the
 * name of {@code X}. A game that calls a method which is not here gets TeaVM's usual error when it is built.
 */
@NullMarked
package dev.covey.web.internal.jdk;

import org.jspecify.annotations.NullMarked;
