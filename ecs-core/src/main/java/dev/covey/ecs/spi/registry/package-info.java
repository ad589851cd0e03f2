/**
 * The service by which generated code is listed in {@code META-INF/services}. Shrinkers and ahead-of-time compilers follow those
 * lists, so they keep each type's generated code and may rename it. Games do not use this package.
 */
@NullMarked
package dev.covey.ecs.spi.registry;

import org.jspecify.annotations.NullMarked;
