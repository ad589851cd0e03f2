/**
 * Making and applying BSDIFF40 patches. Each step takes what it needs from the call's {@code PatchBudget} before it
 * works or allocates, so no input can use more than the limits allow.
 */
@NullMarked
package dev.covey.net.internal.patch;

import org.jspecify.annotations.NullMarked;
