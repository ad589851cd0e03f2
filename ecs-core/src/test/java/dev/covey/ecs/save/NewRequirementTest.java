package dev.covey.ecs.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.Component;
import dev.covey.ecs.Entity;
import dev.covey.ecs.Name;
import dev.covey.ecs.Requires;
import dev.covey.ecs.World;
import dev.covey.ecs.fixture.Burning;
import dev.covey.ecs.fixture.Health;
import dev.covey.ecs.fixture.Position;
import dev.covey.ecs.fixture.RandomGame;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class NewRequirementTest {
    private static final Position ORIGIN = new Position(0, 0);

    @Test
    void whatIsNewlyRequiredArrivesAsIfItWereInserted() {
        App old = new App();
        Entity bare = old.world().spawn(ORIGIN);
        Entity hurt = old.world().spawn(ORIGIN, new Health(1));
        Entity other = old.world().spawn(new Name("other"));
        List<Entity> hooked = new ArrayList<>();
        App app = new App()
                .registerRequired(Position.class, new Health(50))
                .registerRequired(Health.class, new Burning(3))
                .onAdd(Health.class, (world, entity, health) -> hooked.add(entity));
        World world = Sealing.load(app, old).world();
        assertThat(world.componentsOf(bare)).containsExactlyInAnyOrder(ORIGIN, new Health(50), new Burning(3));
        assertThat(world.componentsOf(hurt)).containsExactlyInAnyOrder(ORIGIN, new Health(1), new Burning(3));
        assertThat(world.componentsOf(other)).hasSize(1);
        assertThat(hooked).containsExactly(bare);
    }

    @Test
    void whatTheSavedGameRemovedOnPurposeStaysRemoved() {
        Supplier<App> game = () -> new App().registerRequired(Position.class, new Health(50));
        App old = game.get();
        Entity ghost = old.world().spawn(ORIGIN);
        old.world().remove(ghost, Health.class);
        assertThat(Sealing.load(game.get(), old).digest()).isEqualTo(old.digest());
        App later = Sealing.load(game.get().registerRequired(Position.class, new Burning(1)), old);
        assertThat(later.world().componentsOf(ghost)).containsExactlyInAnyOrder(ORIGIN, new Burning(1));
    }

    @Test
    void aSnapshotOfItIsWrittenAlike() {
        Supplier<App> game = () -> new App().registerRequired(Health.class, new Burning(1));
        App old = game.get();
        old.world().remove(old.world().spawn(new Monster()), Health.class);
        old.world().remove(old.world().spawn(new Monster()), Burning.class);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Saves.write(old.snapshot(), out);
        assertThat(out.toByteArray()).isEqualTo(Sealing.bytesOf(old));
        assertThat(Sealing.load(game.get(), old).digest()).isEqualTo(old.digest());
    }

    @Test
    void inFormatOneARequirementIsNewIfNoEntityMeetsIt() throws IOException {
        byte[] golden = Files.readAllBytes(Path.of("src/test/resources/golden/v1.covey"));
        App app = RandomGame.create(1).registerRequired(Position.class, new Monster());
        Saves.load(app, new ByteArrayInputStream(golden));
        assertThat(app.world().entities())
                .filteredOn(entity -> app.world().has(entity, Position.class))
                .isNotEmpty()
                .allMatch(entity -> app.world().has(entity, Monster.class));
    }

    @Component
    @Requires(Health.class)
    record Monster() {}
}
