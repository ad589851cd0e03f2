package dev.covey.definitions.internal.syntax;

import dev.covey.ecs.error.Text;

/** Ends the parsing of one file. */
final class SyntaxFault extends Exception {
    private static final long serialVersionUID = 1L;
    private static final int MAX_MESSAGE = 400;

    final int line;

    SyntaxFault(int line, String message) {
        super(Text.printable(message, MAX_MESSAGE));
        this.line = line;
    }
}
