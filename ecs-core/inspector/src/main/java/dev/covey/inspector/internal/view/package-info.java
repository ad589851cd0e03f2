/** What the page shows of a world, as replies of bounded size. Nothing here changes the world. */
@NullMarked
package dev.covey.inspector.internal.view;

import org.jspecify.annotations.NullMarked;
