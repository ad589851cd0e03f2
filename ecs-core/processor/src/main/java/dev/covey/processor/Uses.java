package dev.covey.processor;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/** Finds the data behind the types in systems and query data, and explains the types that stand for none. */
final class Uses {
    private final Elements elements;

    // By the names that their views would start with.
    private final Map<String, String> sourceTypes = new HashMap<>();

    Uses(Elements elements) {
        this.elements = elements;
    }

    /** Notes the types of this compilation, so that a view that was never generated can be traced to its record. */
    void note(Collection<? extends Element> roots) {
        for (TypeElement type : ElementFilter.typesIn(roots)) {
            sourceTypes.put(
                    Mirrors.companion(type, "").simpleName(),
                    type.getQualifiedName().toString());
            note(type.getEnclosedElements());
        }
    }

    /** Returns the use that a type stands for. {@code user} is what errors call the system or query. */
    Use of(TypeMirror type, Element on, String user) {
        if (type.getKind() == TypeKind.ERROR) {
            throw Fault.unresolved(on, explainUnresolved(type.toString(), user));
        }
        Optional<Use> use = Use.of(type, on, elements);
        if (use.isPresent()) {
            return use.get();
        }
        if (type instanceof DeclaredType declared && declared.asElement().getKind() == ElementKind.RECORD) {
            TypeElement record = (TypeElement) declared.asElement();
            String name = record.getSimpleName().toString();
            throw new Fault(
                    on,
                    Role.MESSAGE.marks(record)
                            ? user + " takes the message " + name + ". Take MessageReader<" + name
                                    + "> or MessageWriter<" + name + ">."
                            : Role.COMPONENT.missing(record, user + " reads"));
        }
        String fix = type instanceof DeclaredType declared && Mirrors.has(declared.asElement(), "QueryData")
                ? "Take Query<" + type + ">."
                : "A plain resource is taken as Res<T> or ResMut<T>.";
        throw new Fault(on, user + " takes " + type + ", which is no component, resource or system parameter. " + fix);
    }

    /** Throws if two uses name the same data and one can write it. */
    static void requireNoAlias(List<Use> earlier, Use use, Element on, String user) {
        if (earlier.stream().anyMatch(other -> other.data().equals(use.data()) && (other.writes() || use.writes()))) {
            throw new Fault(
                    on,
                    user + " takes " + use.data().getSimpleName()
                            + " twice, and one can write it. Keep only the one that writes.");
        }
    }

    private String explainUnresolved(String name, String user) {
        Matcher view = Pattern.compile("(\\w+)(Mut|Ref)$").matcher(name);
        String qualified = view.find() ? sourceTypes.get(view.group(1)) : null;
        if (qualified == null) {
            return user + " takes " + name
                    + ", which cannot be found. The views of a nested record A.B are A_BRef and A_BMut.";
        }
        TypeElement data = elements.getTypeElement(qualified);
        String use = user + (view.group(2).equals("Mut") ? " writes" : " reads");
        if (!Role.COMPONENT.marks(data) && !Role.RESOURCE.marks(data)) {
            return Role.COMPONENT.missing(data, use);
        }
        return use + " " + data.getSimpleName()
                + (DataModel.isMutable(data)
                        ? ", which has no views because Covey cannot look into it. Take the object itself."
                        : ", which is immutable. Take its value, and insert a new one with Commands.");
    }
}
