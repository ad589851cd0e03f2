package dev.covey.processor.internal.read;

import dev.covey.processor.internal.symbol.ClassSymbol;
import dev.covey.processor.internal.symbol.FieldSymbol;
import dev.covey.processor.internal.symbol.Symbol;
import java.util.ArrayList;
import java.util.List;

/** Puts a record's fields and their annotations into words, so that what two compilers show of it can be compared. */
public final class RecordFacts {
    private RecordFacts() {}

    public static List<String> of(ClassSymbol record) {
        List<FieldSymbol> fields = record.fields();
        List<String> facts = new ArrayList<>();
        facts.add("the fields " + fields.stream().map(Symbol::name).toList());
        for (FieldSymbol field : fields) {
            field.keptAnnotations().forEach(use -> facts.add("@" + use.type() + " on " + field.name()));
            if (field.has("UseCodec")) {
                facts.add("@UseCodec on " + field.name());
            }
        }
        return facts;
    }
}
