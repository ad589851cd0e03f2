/**
 * Covey's rules for declarations, applied to the model so that every front end shares them. A check throws at the first broken
 * rule, and its message gives the fix. A front end itself refuses only what it cannot put into a model.
 */
@NullMarked
package dev.covey.processor.internal.check;

import org.jspecify.annotations.NullMarked;
