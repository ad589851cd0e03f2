package dev.covey.processor.internal.read;

import com.palantir.javapoet.ClassName;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.DataRole;
import dev.covey.processor.internal.model.GameClass;
import dev.covey.processor.internal.model.GameClass.Marker;
import dev.covey.processor.internal.model.SuppliedValue;
import dev.covey.processor.internal.model.SuppliedValue.DataAccess;
import dev.covey.processor.internal.model.SuppliedValue.DataAccess.Form;
import dev.covey.processor.internal.model.SuppliedValue.RowEntity;
import dev.covey.processor.internal.symbol.AnnotationSymbol;
import dev.covey.processor.internal.symbol.ClassSymbol;
import dev.covey.processor.internal.symbol.Symbol;
import dev.covey.processor.internal.symbol.TypeSymbol;
import dev.covey.processor.internal.symbol.VariableSymbol;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the data behind the types in systems and query data, and explains the types that stand for none. */
public final class AccessReader {
    private static final Pattern VIEW_NAME = Pattern.compile("(\\w+)(Mut|Ref)$");

    private final Function<String, Optional<ClassSymbol>> classes;

    // Qualified names, by the names that their views would start with. A symbol does not outlive its round.
    private final Map<String, String> sourceTypes = new HashMap<>();

    /** Creates a reader that finds classes by their qualified names, in whichever round it is. */
    public AccessReader(Function<String, Optional<ClassSymbol>> classes) {
        this.classes = classes;
    }

    /** Notes a type of this compilation, so that a view which cannot be found can be traced to its record. */
    public void note(ClassName type) {
        sourceTypes.put(CoreNames.companion(type, "").simpleName(), type.canonicalName());
    }

    /** Returns the entity or the data that something's type stands for. {@code user} is what errors call the system or query. */
    SuppliedValue read(VariableSymbol on, String user) {
        TypeSymbol type = on.type();
        if (!type.isResolved()) {
            throw on.unresolved(explainUnresolved(type.toString(), user));
        } else if (type.is(CoreNames.ENTITY)) {
            return new RowEntity();
        }
        String fix = "A plain resource is taken as Res<T> or ResMut<T>.";
        ClassSymbol declared = type.declaration().orElse(null);
        if (declared != null) {
            GameClass named = HeaderReader.gameClass(declared);
            if (named.isState() || named.is(DataRole.INPUT)) {
                return new DataAccess(named, named.name(), formOf(named, on), on.isNullable(), via(on));
            }
            Optional<DataAccess> view = viewAccess(declared, on);
            if (view.isPresent()) {
                return view.get();
            } else if (named.is(Marker.RECORD)) {
                throw on.error(explainRecord(named, user));
            }
            fix = named.is(Marker.QUERY_DATA) ? "Take Query<" + type + ">." : fix;
        }
        throw on.error(user + " takes " + type + ", which is no component, resource or system parameter. " + fix);
    }

    // XRef extends View<X>, and XMut extends XRef.
    private Optional<DataAccess> viewAccess(ClassSymbol view, VariableSymbol on) {
        Form form = Form.REF;
        Optional<TypeSymbol> parent = view.superclass();
        while (parent.isPresent() && !parent.get().is(CoreNames.VIEW)) {
            parent = parent.get().declaration().flatMap(ClassSymbol::superclass);
            form = Form.MUT;
        }
        if (parent.isEmpty()) {
            return Optional.empty();
        }
        GameClass data = HeaderReader.gameClass(parent.get().arguments().get(0).requireClass(on));
        return Optional.of(new DataAccess(data, view.className(), form, on.isNullable(), via(on)));
    }

    // Whether a record has columns depends on all its fields. Its generated class has the answer, even in another
    // module.
    private Form formOf(GameClass data, Symbol on) {
        if (data.is(Marker.HANDWRITTEN)) {
            return Form.HANDWRITTEN;
        } else if (!exists(CoreNames.companion(data.name(), "_Type"))) {
            throw on.unresolved(data.simpleName() + " has no generated code. Run ecs-processor where it is compiled.");
        }
        return exists(CoreNames.columnsOf(data.name())) ? Form.VALUE : Form.OBJECT;
    }

    private DataAccess.@Nullable Via via(Symbol on) {
        Optional<AnnotationSymbol> ancestor = on.annotation("OfAncestor");
        Optional<AnnotationSymbol> target = on.annotation("OfTarget");
        if (ancestor.isPresent() && target.isPresent()) {
            throw on.error(on.name() + " has both @OfTarget and @OfAncestor. Keep one.");
        }
        return ancestor.or(() -> target)
                .flatMap(annotation -> annotation.classes("value", on).stream()
                        .findFirst()
                        .or(() -> classes.apply(CoreNames.root("ChildOf").canonicalName())))
                .map(link -> new DataAccess.Via(HeaderReader.gameClass(link), ancestor.isPresent()))
                .orElse(null);
    }

    /** Throws if a symbol follows a link to something other than a component. */
    static SuppliedValue requireComponentIfVia(SuppliedValue value, Symbol on, String user) {
        if ((on.has("OfTarget") || on.has("OfAncestor"))
                && !(value instanceof DataAccess access && access.isComponent())) {
            throw on.error(user + " follows a link for " + on.name()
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
        GameClass data = HeaderReader.gameClass(classes.apply(qualified).orElseThrow());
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
        return classes.apply(type.canonicalName()).isPresent();
    }
}
