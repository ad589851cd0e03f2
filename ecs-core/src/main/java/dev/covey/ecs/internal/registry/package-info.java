/**
 * Finds the code that was generated for a class, through the list that the processor writes as a services file. {@code Registry}
 * remembers what is known. A JVM reads that list as a {@code RegistryText} from the {@code RegistryFiles}, and loads only the companions
 * that a game asks for. Where a shrinker has rewritten the list, and on Android and in a browser, a {@code Listing} makes all its entries.
 */
@NullMarked
package dev.covey.ecs.internal.registry;

import org.jspecify.annotations.NullMarked;
