/** The queue's tables, its statements, and the claims that this process holds. */
@NullMarked
package dev.covey.postgres.internal;

import org.jspecify.annotations.NullMarked;
