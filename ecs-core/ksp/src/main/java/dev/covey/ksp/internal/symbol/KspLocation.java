package dev.covey.ksp.internal.symbol;

import com.google.devtools.ksp.symbol.FileLocation;
import com.google.devtools.ksp.symbol.KSNode;
import dev.covey.processor.internal.model.SourceLocation;

/** A line of a source file. It outlives its round, which KSP's own nodes do not. */
public record KspLocation(String file, int line) implements SourceLocation {
    /** Where all that comes from a class file is. */
    public static final KspLocation NOWHERE = new KspLocation("", 0);

    static KspLocation of(KSNode node) {
        return node.getLocation() instanceof FileLocation at
                        && !at.getFilePath().endsWith(".class")
                ? new KspLocation(at.getFilePath(), at.getLineNumber())
                : NOWHERE;
    }

    public boolean isKotlin() {
        return file.endsWith(".kt");
    }
}
