package dev.covey.ecs.save;

import static dev.covey.ecs.save.GameVersions.withVersions;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.Entity;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PairMigrationTest {
    private static final String OWES =
            "@StableName(\"mod.Owes\") @Component @LinkType record Owes(Entity whom, int sum) {}";
    private static final String ALL_PAIRS = "Saves.load(app, file); return world.entityCount() + \" \""
            + " + world.entities().stream().sorted().map(world::linksOf).toList();";

    private GameVersions game;
    private Path file;

    @BeforeEach
    void save(@TempDir Path folder) {
        game = new GameVersions(folder);
        file = folder.resolve("save");
        game.save(OWES, """
                List<Entity> all = world.spawnBatch(3);
                world.link(all.get(0), new Owes(all.get(1), 1));
                world.link(all.get(1), new Owes(all.get(0), 2));
                world.link(all.get(0), new Owes(all.get(2), 3));
                world.link(all.get(2), new Owes(all.get(1), 4));""");
    }

    @Test
    void pairsGetTheStepsOfTheirType() {
        assertThat(game.run(
                        "@StableName(\"Debt\") @Component @LinkType record Debt(long sum, Entity whom) {}",
                        withVersions(".toVersion(1, step -> step.renameType(\"mod.Owes\", \"Debt\"))") + ALL_PAIRS))
                .isEqualTo("3 [[Debt[sum=1, whom=1:0], Debt[sum=3, whom=2:0]], [Debt[sum=2, whom=0:0]],"
                        + " [Debt[sum=4, whom=1:0]]]");
    }

    @Test
    void aDroppedTypeLeavesNoRows() {
        App app = new App().addPlugins(Migrations.create().toVersion(1, step -> step.dropType("mod.Owes")));
        Saves.load(app, file);
        assertThat(app.world().entityCount()).isEqualTo(3);
        assertThat(app.world().spawn().key().index())
                .as("a pair's slot is free")
                .isLessThan(7);
    }

    @Test
    void thePairsOfAModThatWasOffReturnIfBothEndsLive() {
        App without = new App().addPlugins(Migrations.create().keepMissing(name -> name.startsWith("mod.")));
        Saves.load(without, file);
        without.world().despawn(Entity.fromBits(2 << 16));
        assertThat(without.world().entities()).hasSize(2);
        assertThat(Sealing.load(new App(), without).digest()).isEqualTo(without.digest());
        Saves.write(without, file);
        assertThat(game.run(OWES, ALL_PAIRS)).isEqualTo("2 [[Owes[whom=1:0, sum=1]], [Owes[whom=0:0, sum=2]]]");
    }

    @Test
    void aRelationshipBecomesALinkType() {
        game.save(OWES.replace("@LinkType", "@Relationship"), """
                Entity first = world.spawn();
                world.insert(first, new Owes(world.spawn(new Owes(first, 1)), 2));""");
        assertThat(game.run(OWES, ALL_PAIRS)).isEqualTo("2 [[Owes[whom=1:0, sum=2]], [Owes[whom=0:0, sum=1]]]");
    }

    @Test
    void pairsThatTheTypeNoLongerAllowsAreRefused() {
        assertThatThrownBy(() -> game.run(OWES.replace("@LinkType", "@LinkType(symmetric = true)"), ALL_PAIRS))
                .hasStackTraceContaining("mod.Owes from 1:0 to 0:0 is a pair too many");
        assertThatThrownBy(() -> game.run(OWES.replace("@LinkType", ""), ALL_PAIRS))
                .hasStackTraceContaining("mod.Owes, which is no link type now");
    }
}
