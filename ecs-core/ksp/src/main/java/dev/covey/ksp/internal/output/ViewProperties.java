package dev.covey.ksp.internal.output;

import com.palantir.javapoet.ClassName;
import dev.covey.ksp.internal.symbol.Bridge;
import dev.covey.ksp.internal.symbol.KspLocation;
import dev.covey.ksp.internal.symbol.ReadOnlyTypes;
import dev.covey.ksp.internal.symbol.Sources;
import dev.covey.processor.internal.model.CoreNames;
import dev.covey.processor.internal.model.GameClass;
import dev.covey.processor.internal.model.GameClass.Marker;
import dev.covey.processor.internal.model.SourceClass;
import dev.covey.processor.internal.model.SuppliedValue;
import dev.covey.processor.internal.model.SuppliedValue.DataAccess;
import dev.covey.processor.internal.model.SuppliedValue.DataAccess.Form;
import dev.covey.processor.internal.symbol.ClassSymbol;
import dev.covey.processor.internal.symbol.FieldSymbol;

/**
 * Writes extension properties for the views of a record from a Java library, such as {@code Transform2Mut}, which have only methods.
 * They go into the package that uses those views, so they need no import.
 */
public final class ViewProperties {
    private final KspFiles files;
    private final Sources sources;

    public ViewProperties(KspFiles files, Sources sources) {
        this.files = files;
        this.sources = sources;
    }

    /** Writes those that some Kotlin lacks for a value that it takes. */
    public void writeFor(SuppliedValue value, SourceClass user) {
        if (!(value instanceof DataAccess access)
                || !(access.form() == Form.REF || access.form() == Form.MUT)
                || !((KspLocation) user.location()).isKotlin()) {
            return;
        }
        ClassName data = access.data().name();
        ClassName name =
                ClassName.get(user.name().packageName(), data.canonicalName().replace('.', '_') + "_Properties");
        // Another source set may have them for this package.
        boolean isNeeded = !files.isWritten(name)
                && sources.find(name.canonicalName()).isEmpty()
                && sources.find(access.declared().canonicalName())
                        .filter(view -> view.isPublic()
                                && view.annotations(CoreNames.WRITTEN_BY_KSP).isEmpty())
                        .isPresent();
        if (isNeeded) {
            sources.findJava(data).ifPresent(record -> files.writeKotlin(name, text(name, record, access.data())));
        }
    }

    private static String text(ClassName name, ClassSymbol record, GameClass type) {
        StringBuilder text = new StringBuilder("internal object " + Bridge.quote(name.simpleName()) + "\n");
        for (FieldSymbol field : record.fields()) {
            String method = Bridge.quote(field.name());
            String property = method + ReadOnlyTypes.of(field).map(": "::concat).orElse("");
            text.append("\ninline val %s.%s get() = %s()\n".formatted(view(type, "Ref"), property, method));
            if (type.isMutable() && !(type.is(Marker.LINK) && field.type().is(CoreNames.ENTITY))) {
                text.append("\ninline var %s.%s\n    get() = %s()\n    set(value) = %3$s(value)\n"
                        .formatted(view(type, "Mut"), property, method));
            }
        }
        return text.toString();
    }

    private static String view(GameClass type, String suffix) {
        return Bridge.quote(CoreNames.companion(type.name(), suffix).canonicalName());
    }
}
