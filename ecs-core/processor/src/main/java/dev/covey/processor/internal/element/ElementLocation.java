package dev.covey.processor.internal.element;

import dev.covey.processor.internal.model.DeclarationException;
import dev.covey.processor.internal.model.SourceLocation;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.util.ElementFilter;

/** A place in Java source. */
public record ElementLocation(Element element) implements SourceLocation {
    public static DeclarationException errorAt(Element element, String message) {
        return new ElementLocation(element).error(message);
    }

    /** Returns an error that a type which is generated in a later round may still cure. */
    public static DeclarationException unresolvedAt(Element element, String message) {
        return new DeclarationException(new ElementLocation(element), message, true);
    }

    /** Returns an element that the compiler can point at. In JDK 17 a record component has no position, but its field has. */
    public Element withPosition() {
        if (element.getKind() != ElementKind.RECORD_COMPONENT) {
            return element;
        }
        return ElementFilter.fieldsIn(JavaElements.ownerOf(element).getEnclosedElements()).stream()
                .filter(field -> field.getSimpleName().equals(element.getSimpleName()))
                .<Element>map(field -> field)
                .findFirst()
                .orElse(element);
    }
}
