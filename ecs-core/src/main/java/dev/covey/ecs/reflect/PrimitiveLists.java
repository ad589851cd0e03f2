package dev.covey.ecs.reflect;

import java.lang.reflect.Array;
import java.util.AbstractList;
import java.util.Collection;
import java.util.List;
import org.eclipse.collections.api.factory.primitive.BooleanLists;
import org.eclipse.collections.api.factory.primitive.ByteLists;
import org.eclipse.collections.api.factory.primitive.CharLists;
import org.eclipse.collections.api.factory.primitive.DoubleLists;
import org.eclipse.collections.api.factory.primitive.FloatLists;
import org.eclipse.collections.api.factory.primitive.IntLists;
import org.eclipse.collections.api.factory.primitive.LongLists;
import org.eclipse.collections.api.factory.primitive.ShortLists;
import org.eclipse.collections.api.list.primitive.BooleanList;
import org.eclipse.collections.api.list.primitive.ByteList;
import org.eclipse.collections.api.list.primitive.CharList;
import org.eclipse.collections.api.list.primitive.DoubleList;
import org.eclipse.collections.api.list.primitive.FloatList;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.api.list.primitive.LongList;
import org.eclipse.collections.api.list.primitive.ShortList;

/** The only class that touches Eclipse Collections, so that games without such fields never pay to load it. */
final class PrimitiveLists {
    private PrimitiveLists() {}

    static Collection<?> boxed(Object list) {
        Object array = toArray(list);
        return new AbstractList<>() {
            @Override
            public Object get(int index) {
                return Array.get(array, index);
            }

            @Override
            public int size() {
                return Array.getLength(array);
            }
        };
    }

    static Object of(Kind kind, List<Object> elements) {
        Object array = Array.newInstance(kind.columnElement(), elements.size());
        for (int i = 0; i < elements.size(); i++) {
            Array.set(array, i, elements.get(i));
        }
        return switch (kind) {
            case BOOLEAN -> BooleanLists.immutable.of((boolean[]) array);
            case BYTE -> ByteLists.immutable.of((byte[]) array);
            case SHORT -> ShortLists.immutable.of((short[]) array);
            case CHAR -> CharLists.immutable.of((char[]) array);
            case INT -> IntLists.immutable.of((int[]) array);
            case LONG -> LongLists.immutable.of((long[]) array);
            case FLOAT -> FloatLists.immutable.of((float[]) array);
            case DOUBLE -> DoubleLists.immutable.of((double[]) array);
            default -> throw new IllegalArgumentException("kind=" + kind + " is not primitive");
        };
    }

    private static Object toArray(Object list) {
        if (list instanceof IntList ints) {
            return ints.toArray();
        } else if (list instanceof LongList longs) {
            return longs.toArray();
        } else if (list instanceof FloatList floats) {
            return floats.toArray();
        } else if (list instanceof DoubleList doubles) {
            return doubles.toArray();
        } else if (list instanceof ByteList bytes) {
            return bytes.toArray();
        } else if (list instanceof ShortList shorts) {
            return shorts.toArray();
        } else if (list instanceof CharList chars) {
            return chars.toArray();
        }
        return ((BooleanList) list).toArray();
    }
}
