package dev.covey.net.internal.client.apply;

import dev.covey.ecs.Replica;
import dev.covey.ecs.reflect.EnumType;
import dev.covey.ecs.reflect.Kind;
import dev.covey.ecs.reflect.ValueType;
import dev.covey.ecs.spi.TypeHandle;
import dev.covey.net.internal.schema.Layout;
import dev.covey.net.internal.schema.StateType;
import dev.covey.net.internal.schema.WireForm;
import java.util.Set;

/**
 * Writes the changed words of one layout's entities straight into the world's columns. It declines what has to be seen as an object:
 * by a constructor, by a hook, or by the check of an entity's id.
 */
final class NumberWriter {
    private final Part[] parts;
    private long begunPass = -1;
    private boolean allOpen;

    NumberWriter(Layout layout, Replica replica, Set<TypeHandle<?>> replicated) {
        parts = new Part[layout.types.length];
        for (int i = 0; i < parts.length; i++) {
            StateType type = layout.types[i];
            parts[i] = new Part(layout.offset(type), layout.form(type), replica.overwriter(type.handle(), replicated));
        }
    }

    /**
     * Brings an entity from the words that it holds to those from {@code at} on, and returns whether it could. Either way
     * {@code held} then says what it holds.
     *
     * @param pass a number that is new whenever the game's code may have run
     */
    boolean write(long entity, long[] held, long[] words, int at, long pass) {
        if (pass != begunPass) {
            begunPass = pass;
            begin();
        }
        // A hook is to see none of the new values before its own.
        for (int i = 0; !allOpen && i < parts.length; i++) {
            if (!parts[i].open && parts[i].differs(held, words, at)) {
                return false;
            }
        }
        for (Part part : parts) {
            if (part.differs(held, words, at) && !part.write(entity, held, words, at)) {
                return false;
            }
        }
        return true;
    }

    private void begin() {
        allOpen = true;
        for (Part part : parts) {
            part.open = part.isPlain && part.target.begin();
            allOpen &= part.open;
        }
    }

    /** One component's words. */
    private static final class Part {
        final int start;
        final int end;
        final WireForm form;
        final Replica.Overwriter target;
        final boolean isPlain;
        // By column, the number of an enum's constants, or else 0.
        final int[] constants;
        boolean open;

        Part(int start, WireForm form, Replica.Overwriter target) {
            this.start = start;
            this.form = form;
            this.target = target;
            end = start + form.size();
            constants = new int[form.size()];
            boolean plain = form.objectColumns().length == 0;
            for (int column = 0; column < constants.length; column++) {
                ValueType field = form.typeAt(column);
                plain &= field.kind() != Kind.ENTITY;
                constants[column] =
                        field instanceof EnumType type ? type.constants().size() : 0;
            }
            isPlain = plain;
        }

        boolean differs(long[] held, long[] words, int at) {
            for (int word = start; word < end; word++) {
                if (held[word] != words[at + word]) {
                    return true;
                }
            }
            return false;
        }

        boolean write(long entity, long[] held, long[] words, int at) {
            for (int column = 0; column < constants.length; column++) {
                if (constants[column] > 0 && words[at + start + column] >= constants[column]) {
                    return false;
                }
            }
            int row = target.open(entity);
            if (row < 0) {
                return false;
            }
            form.store(words, at + start, target.arrays(), row);
            for (int word = start; word < end; word++) {
                held[word] = words[at + word];
            }
            return true;
        }
    }
}
