/**
 * Finds the code that was generated for a class. {@code Registry} remembers what is known. A {@code Listing} holds the entries that a
 * class loader's services files name, which is the way that works everywhere. {@code CompanionNames} is the short cut on a plain JVM,
 * and with {@code ModuleEntries} the way into named modules.
 */
@NullMarked
package dev.covey.ecs.internal.registry;

import org.jspecify.annotations.NullMarked;
