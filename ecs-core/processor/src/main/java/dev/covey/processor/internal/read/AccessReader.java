package dev.covey.processor.internal.read;

import static dev.covey.processor.internal.element.ElementLocation.errorAt;
import static dev.covey.processor.internal.element.ElementLocation.unresolvedAt;

import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.element.JavaElements;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.DataRole;
import dev.covey.processor.internal.model.GameClass;
import dev.covey.processor.internal.model.GameClass.Marker;
import dev.covey.processor.internal.model.SuppliedValue;
import dev.covey.processor.internal.model.SuppliedValue.DataAccess;
import dev.covey.processor.internal.model.SuppliedValue.DataAccess.Form;
import dev.covey.processor.internal.model.SuppliedValue.RowEntity;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Finds the data behind the types in systems and query data, and explains the types that stand for none. */
public final class AccessReader {
    private static final Pattern VIEW_NAME = Pattern.compile("(\\w+)(Mut|Ref)$");

    private final Elements elements;
    // Qualified names, by the names that their views would start with. An element does not outlive its round.
    private final Map<String, String> sourceTypes = new HashMap<>();

    public AccessReader(Elements elements) {
        this.elements = elements;
    }

    /** Notes the types of this compilation, so that a view which cannot be found can be traced to its record. */
    public void note(Collection<? extends Element> roots) {
        for (TypeElement type : ElementFilter.typesIn(roots)) {
            sourceTypes.put(
                    CoreNames.companion(ClassName.get(type), "").simpleName(),
                    type.getQualifiedName().toString());
            note(type.getEnclosedElements());
        }
    }

    /** Returns the entity or the data that a type stands for. {@code user} is what errors call the system or query. */
    SuppliedValue read(TypeMirror type, Element on, String user) {
        if (type.getKind() == TypeKind.ERROR) {
            throw unresolvedAt(on, explainUnresolved(type.toString(), user));
        } else if (JavaElements.is(type, CoreNames.ENTITY)) {
            return new RowEntity();
        }
        String fix = "A plain resource is taken as Res<T> or ResMut<T>.";
        if (type instanceof DeclaredType declared) {
            TypeElement element = (TypeElement) declared.asElement();
            GameClass named = HeaderReader.gameClass(element);
            boolean optional = JavaElements.isNullable(on, type);
            if (named.isState() || named.is(DataRole.INPUT)) {
                return new DataAccess(named, named.name(), formOf(named, on), optional, via(on));
            }
            // XRef extends View<X>, and XMut extends XRef.
            Form form = Form.REF;
            for (TypeMirror parent = element.getSuperclass();
                    parent instanceof DeclaredType known;
                    parent = ((TypeElement) known.asElement()).getSuperclass()) {
                if (JavaElements.is(known, CoreNames.VIEW)) {
                    TypeElement data =
                            JavaElements.declared(known.getTypeArguments().get(0), on);
                    return new DataAccess(HeaderReader.gameClass(data), named.name(), form, optional, via(on));
                }
                form = Form.MUT;
            }
            if (named.is(Marker.RECORD)) {
                throw errorAt(on, explainRecord(named, user));
            }
            fix = named.is(Marker.QUERY_DATA) ? "Take Query<" + type + ">." : fix;
        }
        throw errorAt(on, user + " takes " + type + ", which is no component, resource or system parameter. " + fix);
    }

    // Whether a record has columns depends on all its fields. Its generated class has the answer, even in another
    // module.
    private Form formOf(GameClass data, Element on) {
        if (data.is(Marker.HANDWRITTEN)) {
            return Form.HANDWRITTEN;
        } else if (!exists(CoreNames.companion(data.name(), "_Type"))) {
            throw unresolvedAt(
                    on, data.simpleName() + " has no generated code. Run ecs-processor where it is compiled.");
        }
        return exists(CoreNames.columnsOf(data.name())) ? Form.VALUE : Form.OBJECT;
    }

    private DataAccess.@Nullable Via via(Element on) {
        Optional<AnnotationMirror> ancestor = JavaElements.annotation(on, "OfAncestor");
        Optional<AnnotationMirror> target = JavaElements.annotation(on, "OfTarget");
        if (ancestor.isPresent() && target.isPresent()) {
            throw errorAt(on, on.getSimpleName() + " has both @OfTarget and @OfAncestor. Keep one.");
        }
        return ancestor.or(() -> target)
                .map(mirror -> JavaElements.classes(on, mirror, "value").stream()
                        .findFirst()
                        .orElseGet(() -> elements.getTypeElement(
                                CoreNames.root("ChildOf").canonicalName())))
                .map(link -> new DataAccess.Via(HeaderReader.gameClass(link), ancestor.isPresent()))
                .orElse(null);
    }

    /** Throws if an element follows a link to something other than a component. */
    static SuppliedValue requireComponentIfVia(SuppliedValue value, Element on, String user) {
        if ((JavaElements.has(on, "OfTarget") || JavaElements.has(on, "OfAncestor"))
                && !(value instanceof DataAccess access && access.isComponent())) {
            throw errorAt(
                    on,
                    user + " follows a link for " + on.getSimpleName()
                            + ", which is no component. For the target itself, take the link and read its field.");
        }
        return value;
    }

    private static String explainRecord(GameClass record, String user) {
        String name = record.simpleName();
        return record.is(DataRole.MESSAGE)
                ? user + " takes the message " + name + ". Take MessageReader<" + name + "> or MessageWriter<" + name
                        + ">."
                : DataRole.COMPONENT.missing(record, user + " reads");
    }

    private String explainUnresolved(String name, String user) {
        Matcher view = VIEW_NAME.matcher(name);
        String qualified = view.find() ? sourceTypes.get(view.group(1)) : null;
        if (qualified == null) {
            return user + " takes " + name
                    + ", which cannot be found. The views of a nested record A.B are A_BRef and A_BMut."
                    + " Those of a record in another package need an import of their own.";
        }
        GameClass data = HeaderReader.gameClass(elements.getTypeElement(qualified));
        ClassName generated = CoreNames.companion(data.name(), view.group(2));
        if (exists(generated)) {
            return user + " takes " + name + ", which is in another package. Import " + generated.canonicalName() + ".";
        }
        String use = user + (view.group(2).equals("Mut") ? " writes" : " reads");
        if (!data.isState()) {
            return DataRole.COMPONENT.missing(data, use);
        }
        return use + " " + data.simpleName()
                + (data.isMutable()
                        ? ", which has no views because Covey cannot look into it. Take the object itself."
                        : ", which is immutable. Take its value, and insert a new one with Commands.");
    }

    private boolean exists(ClassName type) {
        return elements.getTypeElement(type.canonicalName()) != null;
    }
}
