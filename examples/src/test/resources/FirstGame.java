import dev.covey.ecs.*;
import dev.covey.rng.*;
import java.util.function.IntFunction;

@Component record Position(float x, float y) {}
@Component record Velocity(float x, float y) {}
@Component record Health(int points) {}
@Component record Frozen() {}
@Resource  record Score(int kills) {}
@Message   record Died(Entity who) {}

@QueryData interface Patient { Entity entity(); HealthMut health(); }

final class Combat {
  @GameSystem
  static void spawnHerd(Commands commands, GlobalRng seeds) {
    for (int i = 0; i < 100_000; i++) {
      commands.spawn(new Position(i, 0), new Velocity(1, 0), new Health(100), RngComponent.from(seeds));
    }
  }

  @GameSystem @Without(Frozen.class) // Takes a component or an Entity, so it runs once per entity, on all cores.
  static void move(PositionMut position, Velocity velocity, FixedTime time) {
    position.x(position.x() + velocity.x() * time.deltaSeconds());
    position.y(position.y() + velocity.y() * time.deltaSeconds());
  }

  @GameSystem
  static void suffer(Entity self, HealthMut health, RngComponent rng, Commands commands, MessageWriter<Died> deaths) {
    if (rng.chance(0.1)) health.points(health.points() - rng.intBetween(10, 20));
    if (health.points() <= 0) {
      commands.despawn(self);
      deaths.send(new Died(self));
    }
  }

  @GameSystem // Takes neither, so it runs once per tick.
  static void mourn(MessageReader<Died> deaths, ScoreMut score, Query<Patient> patients) {
    int before = score.kills();
    for (Died death : deaths) score.kills(score.kills() + 1);
    if (score.kills() > before) patients.forEach(p -> p.health().points(p.health().points() + 1));
  }
}

public class FirstGame implements IntFunction<String> {
  @Override
  public String apply(int threads) {
    try (App app = new App()
        .threads(threads)
        .addPlugins(RngPlugin.seeded(42))
        .insertResource(new Score(0))
        .addSystems(Schedules.STARTUP, CombatSystems.spawnHerd())
        .addSystems(Schedules.FIXED_UPDATE, CombatSystems.move(), CombatSystems.suffer(), CombatSystems.mourn())) {
      for (int i = 0; i < 600; i++) app.tick();  // One fixed step. A game loop calls app.update(elapsedNanos) instead.
      long digest = app.digest();                // The same at threads(1).
      Score score = app.world().resource(Score.class);
      return score + " " + digest;
    }
  }
}
