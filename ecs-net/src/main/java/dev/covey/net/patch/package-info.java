/** Binary patches in the BSDIFF40 format under resource budgets, updates that check their base, and chains of autosaves. */
@NullMarked
package dev.covey.net.patch;

import org.jspecify.annotations.NullMarked;
