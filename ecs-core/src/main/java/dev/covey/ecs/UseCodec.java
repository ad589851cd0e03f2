package dev.covey.ecs;

import dev.covey.ecs.codec.Codec;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the {@link Codec} of a class, or of one record field, that Covey cannot store by itself.
 *
 * <p>The world keeps its own copy of such a field's value. An object that comes from an {@code XMut}, a {@link ResMut}
 * or a {@link Local} can be changed in place until the system returns, which counts as a write. Every other way of
 * reading gives a copy. A {@link Resource} with a codec is always the object itself.
 *
 * <pre>{@code
 * static final class PointCodec implements Codec<Point> {
 *     @Override
 *     public void write(Point value, ByteWriter out) {
 *         out.writeSigned(value.x);
 *         out.writeSigned(value.y);
 *     }
 *
 *     @Override
 *     public Point read(ByteReader in) {
 *         return new Point((int) in.readSigned(), (int) in.readSigned());
 *     }
 * }
 *
 * @Component
 * record Marker(@UseCodec(PointCodec.class) Point cell) {}
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.RECORD_COMPONENT, ElementType.METHOD, ElementType.PARAMETER})
public @interface UseCodec {
    /** The codec, which has a constructor with no parameters. */
    Class<? extends Codec<?>> value();
}
