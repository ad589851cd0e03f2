/** The flags that turn the inspector on, for every example to share. */
@NullMarked
package dev.covey.examples.inspect;

import org.jspecify.annotations.NullMarked;
