/** The contract between generated code and the library, and the extension point for hand-written views. Games do not call it. */
@NullMarked
package dev.covey.ecs.spi;

import org.jspecify.annotations.NullMarked;
