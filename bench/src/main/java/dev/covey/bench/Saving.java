package dev.covey.bench;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.covey.bench.contender.CoveyContender.Position;
import dev.covey.bench.contender.CoveyContender.Velocity;
import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import dev.covey.ecs.save.Saves;
import dev.covey.rng.WyRand;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Saving to memory and loading back. Kryo has its classes registered, references off, and a buffer that it reuses. */
@State(Scope.Thread)
public class Saving {
    @Param({"100000", "1000000"})
    int entities;

    @Param({"covey", "kryo"})
    String with;

    private final App app = new App().threads(1);
    private final ByteArrayOutputStream stream = new ByteArrayOutputStream();
    private final Kryo kryo = new Kryo();
    private final Output output = new Output(4096, -1);
    private Mover[] movers;
    private byte[] saved;

    @Setup
    public void fill() {
        Stream.of(Mover[].class, Mover.class, Vector.class).forEach(kryo::register);
        WyRand random = new WyRand(1);
        movers = new Mover[entities];
        for (int i = 0; i < entities; i++) {
            Position position = new Position(random.nextFloat(), random.nextFloat(), random.nextFloat());
            Velocity velocity = new Velocity(random.nextFloat(), random.nextFloat(), random.nextFloat());
            Entity entity = app.world().spawn(position, velocity);
            movers[i] = new Mover();
            movers[i].id = entity.key().index();
            movers[i].position = Vector.of(position.x(), position.y(), position.z());
            movers[i].velocity = Vector.of(velocity.x(), velocity.y(), velocity.z());
        }
        save();
        saved = with.equals("kryo") ? output.toBytes() : stream.toByteArray();
    }

    @Benchmark
    public int save() {
        if (with.equals("kryo")) {
            output.reset();
            kryo.writeObject(output, movers);
            return output.position();
        }
        stream.reset();
        Saves.write(app, stream);
        return stream.size();
    }

    @Benchmark
    public Object load() {
        if (with.equals("kryo")) {
            return kryo.readObject(new Input(saved), Mover[].class);
        }
        Saves.load(app, new ByteArrayInputStream(saved));
        return app;
    }

    static int sizeWith(String contender, int entities) {
        Saving saving = new Saving();
        saving.with = contender;
        saving.entities = entities;
        saving.fill();
        return saving.saved.length;
    }

    public static final class Mover {
        public int id;
        public @Nullable Vector position;
        public @Nullable Vector velocity;
    }

    public static final class Vector {
        public float x;
        public float y;
        public float z;

        static Vector of(float x, float y, float z) {
            Vector vector = new Vector();
            vector.x = x;
            vector.y = y;
            vector.z = z;
            return vector;
        }
    }
}
