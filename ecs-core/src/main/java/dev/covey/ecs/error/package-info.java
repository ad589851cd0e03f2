/** The exceptions that Covey throws. Each message names the cause and the fix. */
@NullMarked
package dev.covey.ecs.error;

import org.jspecify.annotations.NullMarked;
