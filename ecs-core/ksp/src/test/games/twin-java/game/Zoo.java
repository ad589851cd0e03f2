package game;

import dev.covey.ecs.*;
import dev.covey.ecs.codec.*;
import dev.covey.ecs.transform.*;
import dev.covey.net.Quantize;
import dev.covey.rng.*;
import java.util.*;

enum Diet {
    MEAT,
    @StableName("GRASS")
    PLANTS
}

enum Hour {
    DAY,
    @StableName("DARK")
    NIGHT
}

record Grams(int value) {}

record Span<T>(T least, T most) {}

sealed interface Mood {
    record Calm() implements Mood {}

    record Hunting(Entity prey, Grams hunger) implements Mood {}
}

sealed interface Feed {
    record Hay(int bales) implements Feed {}

    enum Treat implements Feed {
        APPLE
    }
}

final class Notes {
    int count;
}

final class NotesCodec implements Codec<Notes> {
    @Override
    public void write(Notes value, ByteWriter out) {
        out.writeInt(value.count);
    }

    @Override
    public Notes read(ByteReader in) {
        Notes notes = new Notes();
        notes.count = in.readInt();
        return notes;
    }
}

@Component
record Position(@Quantize(min = -9, max = 9, step = 0.5) float x, @StableName("north") float y) {}

@Component
record Velocity(float x, float y) {
    @Default
    static final Velocity USUAL = new Velocity(1, 0.5f);
}

@Component
record Health(int points, int max) {
    Health {
        if (points > max) {
            throw new IllegalArgumentException();
        }
    }
}

@Component
@Requires(Velocity.class)
record Animal(
        @Indexed Diet diet,
        Grams weight,
        Optional<Entity> mate,
        Optional<Integer> age,
        Optional<Grams> ration,
        Mood mood,
        Span<Grams> litter,
        boolean isAwake,
        @StableName("default") int fallback) {}

@Component
record Diary(List<Mood> moods, Set<String> words, Map<Diet, Grams> eaten, LinkedHashSet<Integer> paths, @UseCodec(NotesCodec.class) Notes notes) {}

@Component
record Stamina(int value) {}

@Component
record Wild() {}

@Component(sparse = true)
record Marked() {}

@Component
enum Stance {
    STANDING,
    LYING
}

@Component
@LinkType
record Likes(Entity target, int amount) {}

@Component
record Trough(Feed feed, @StableName("level") int fill, Grams capacity) {
    Trough {
        fill = Math.min(fill, 50);
    }
}

@Bundle
record Beast(Position position, Health health, Stamina stamina) {}

@Resource
record Tally(long sum, int roars, int fed) {}

@Message
record Roar(Entity from, Grams force) {}

@Input
record Keys(int push, @Latched boolean feed) {}

record Count(int runs) {}

record Bell(int times) {}

record Phase(int number) implements SystemSet {}

@QueryData
@Without(Marked.class)
interface Sleeper {
    Entity entity();

    AnimalMut animal();

    @org.jspecify.annotations.Nullable
    Wild wild();
}

final class Zoo {
    @GameSystem
    static void open(Commands commands, GlobalRng rng) {
        for (int i = 0; i < 30; i++) {
            commands.spawn(
                    new Beast(new Position(rng.floatBetween(-9, 9), i), new Health(i, 100), new Stamina(i)),
                    new Animal(i % 3 == 0 ? Diet.MEAT : Diet.PLANTS, new Grams(i), Optional.empty(), Optional.empty(), Optional.empty(), new Mood.Calm(), new Span<>(new Grams(1), new Grams(i)), false, 0),
                    new Diary(List.of(), Set.of(), Map.of(), new LinkedHashSet<>(), new Notes()),
                    Stance.STANDING,
                    Transform2.IDENTITY,
                    i % 2 == 0 ? new Wild() : new Marked());
        }
        commands.spawn(new Trough(new Feed.Hay(2), 0, new Grams(5)), new Position(0, 0));
    }

    @GameSystem
    static void move(PositionMut p, Velocity v, Keys keys, FixedTime time) {
        p.x(p.x() + v.x() * time.deltaSeconds() * keys.push());
        p.y(p.y() + v.y() * time.deltaSeconds());
    }

    @GameSystem
    static void place(Transform2Mut transform, PositionRef p) {
        transform.x(transform.x() + p.x());
    }

    @GameSystem
    @With(Wild.class)
    static void heal(HealthMut health, Stamina stamina, StanceMut stance) {
        health.points((health.points() + stamina.value()) % health.max());
        stance.setIfDifferent(health.points() > 50 ? Stance.STANDING : Stance.LYING);
    }

    @GameSystem
    static void pair(Query<Sleeper> sleepers, Index<Animal, Diet> byDiet, Local<Count> count, Commands commands) {
        count.set(new Count(count.get().runs() + 1));
        Entity last = null;
        for (Sleeper each : sleepers) {
            AnimalMut animal = each.animal();
            animal.mate(Optional.ofNullable(last));
            animal.age(animal.age().orElse(0) > 5 ? Optional.empty() : Optional.of(animal.age().orElse(0) + 1));
            animal.ration(animal.age().map(Grams::new));
            animal.weight(new Grams(animal.weight().value() + byDiet.all(Diet.MEAT).size()));
            animal.isAwake(!animal.isAwake() && each.wild() != null);
            animal.fallback(animal.fallback() + animal.litter().most().value());
            if (last != null && count.get().runs() == 3) {
                animal.mood(new Mood.Hunting(last, animal.weight()));
                commands.link(each.entity(), new Likes(last, 1));
            }
            last = each.entity();
        }
    }

    @GameSystem
    static void bond(LikesMut likes) {
        likes.amount(likes.amount() + 2);
    }

    @GameSystem
    static void fill(TroughMut trough, Keys keys) {
        trough.fill(trough.fill() + 1);
        if (keys.feed()) {
            trough.feed(Feed.Treat.APPLE);
            trough.capacity(new Grams(trough.capacity().value() + 1));
        }
    }

    @GameSystem
    static boolean isEven(FixedTime time) {
        return time.tick() % 2 == 0;
    }

    static void ring(World world, On<Bell> on) {
        Tally tally = world.resource(Tally.class);
        world.insertResource(new Tally(tally.sum(), tally.roars(), tally.fed() + on.event().times()));
    }
}

final class Keeper {
    @GameSystem
    @AnyOf(changed = Animal.class, added = Diary.class)
    @AnyOf(with = {Wild.class, Marked.class})
    static void write(Entity self, DiaryMut diary, Animal animal, MessageWriter<Roar> roars) {
        diary.addToMoods(animal.mood());
        if (diary.moods().size() > 3) {
            diary.removeFromMoodsAt(0);
        }
        diary.addToWords("w" + animal.weight().value() % 7);
        diary.putInEaten(animal.diet(), animal.weight());
        diary.paths().add(animal.weight().value() % 5);
        diary.notes().count++;
        roars.send(new Roar(self, animal.weight()));
    }

    @GameSystem
    static void listen(MessageReader<Roar> roars, TallyMut tally, NextState<Hour> next, Commands commands) {
        for (Roar roar : roars) {
            tally.sum(tally.sum() * 31 + roar.force().value());
            tally.roars(tally.roars() + 1);
        }
        next.set(tally.roars() % 2 == 0 ? Hour.DAY : Hour.NIGHT);
        commands.trigger(new Bell(2));
    }
}

final class Vet {
    private final int dose;

    Vet(int dose) {
        this.dose = dose;
    }

    @GameSystem
    void treat(StaminaMut stamina) {
        stamina.value(stamina.value() % 9 + dose);
    }

    @GameSystem
    static void rest(VelocityMut velocity) {
        velocity.x(velocity.x() * 0.99f);
    }
}

final class Gate {
    @GameSystem
    static void push(PositionMut position, Trough trough) {
        position.y(position.y() + trough.fill());
    }
}
