/**
 * What Covey's modules use in place of the parts of the JDK that Android 8 or a browser lacks. Of it, a game needs only
 * {@link dev.covey.ecs.platform.Pacer}.
 *
 * <p>Where the JDK's way is faster or is expected, a seam has two halves, and {@link dev.covey.ecs.platform.Platform}
 * chooses between them. Only the half whose name starts with {@code Jvm} names what other platforms lack, so they never
 * load it. Both halves give the same results. The other classes here are plain code that runs everywhere.
 */
@NullMarked
package dev.covey.ecs.platform;

import org.jspecify.annotations.NullMarked;
