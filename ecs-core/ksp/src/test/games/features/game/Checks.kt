@file:Suppress("ktlint:standard:function-naming")

package game

import dev.covey.definitions.DefinitionSource
import dev.covey.definitions.Definitions
import dev.covey.definitions.DefinitionsPlugin
import dev.covey.ecs.App
import dev.covey.ecs.Schedules
import dev.covey.ecs.SystemConfig
import dev.covey.ecs.World
import dev.covey.ecs.internal.app.AppAccess
import dev.covey.ecs.reflect.EnumType
import dev.covey.ecs.reflect.RecordType
import dev.covey.ecs.replay.DeterminismCheck
import dev.covey.ecs.runtime.RuntimeType
import dev.covey.ecs.save.Migrations
import dev.covey.ecs.save.Saves
import dev.covey.ecs.spi.SystemSpec
import dev.covey.net.ClientPlugin
import dev.covey.net.Quantize
import dev.covey.net.ServerPlugin
import dev.covey.net.SimulatedNetwork
import gear.Carat
import gear.Gem
import gear.Metal
import gear.Ring
import gear.Weight
import org.assertj.core.api.Assertions.assertThat
import org.assertj.core.api.Assertions.assertThatThrownBy
import java.io.ByteArrayOutputStream

class Checks {
    private fun game(vararg systems: SystemConfig) = App().addSystems(Schedules.FIXED_UPDATE, *systems)

    private fun <T : Any> defined(type: Class<T>, yaml: String): T {
        val source = DefinitionSource.texts(
            "test",
            mapOf("a.yaml" to "prefabs: {it: {components: {${type.name}: $yaml}}}"),
        )
        return game(TypesSystems.knock()).addPlugins(DefinitionsPlugin.of(source)).use { app ->
            app.tick()
            val world = app.world()
            world.get(world.resource(Definitions::class.java).prefab("it").spawn(world), type)
        }
    }

    private fun reasonOf(system: SystemConfig) = game(system).use { app ->
        app.tick()
        val specs = AppAccess.of(app.pluginAccess()).simulationCode().toList().filterIsInstance<SystemSpec>()
        specs.first { it.name.startsWith("game.") }.callerThreadReason?.removePrefix("it uses the mutable static ")
    }

    private fun hazards(app: () -> App) = runCatching { DeterminismCheck.of { app() }.seeds(1).ticks(2).verify() }

    fun `a definition leaves out what has a default, which may depend on what it gives`() {
        assertThat(defined(Life::class.java, "{max: 50}")).isEqualTo(Life(50, 50, "nobody"))
        assertThat(defined(Life::class.java, "{name: null}")).isEqualTo(Life(name = null))
        assertThat(defined(Hero::class.java, "{level: 7, stats: {speed: 4}}")).isEqualTo(Hero(7, Stats(4, 7)))
        assertThatThrownBy { defined(Hero::class.java, "{}") }.hasMessageContaining("There is no value for level")
    }

    fun `an init block sees only the final value`() {
        assertThat(defined(Range::class.java, "{least: 20, most: 30}")).isEqualTo(Range(least = 20, most = 30))
        assertThatThrownBy { defined(Range::class.java, "{least: 20}") }.hasMessageContaining("least is above most")
    }

    fun `a class with many defaults gets them too`() {
        assertThat(defined(Tuning::class.java, "{b: 7, most: 5}")).isEqualTo(Tuning(b = 7, most = 5))
        assertThat(defined(Tuning::class.java, "{least: 20, b: 0, c: 0, d: 0, e: 0, f: 0, most: 30, last: 0}"))
            .isEqualTo(Tuning(20, 1, 0, 0, 0, 0, 0, 30, 0))
    }

    fun `an init block refuses a write through a view`() = game(TypesSystems.widen()).use { app ->
        val entity = app.world().spawn(Range())
        app.tick()
        assertThat(app.world().get(entity, Range::class.java)).isEqualTo(Range(least = 6))
        assertThatThrownBy(app::tick).hasRootCauseMessage("least is above most")
    }

    fun `a tag is never different, though its instances are not equal`() = game(TypesSystems.relight()).use { app ->
        val entity = app.world().spawn(Lit())
        app.tick()
        assertThat(app.world().has(entity, Lit::class.java)).isTrue()
    }

    fun `a field that a save lacks gets its default`() {
        val save = ByteArrayOutputStream()
        val entity =
            App().use { old ->
                val type = RuntimeType.builder("old.Hero").field("level", 9).build()
                old.addComponentTypes(type)
                old.world().spawn(type.defaults()).also { Saves.write(old, save) }
            }
        val migrations = Migrations.create().toVersion(1) { it.renameType("old.Hero", "game.Hero") }
        game(TypesSystems.knock()).addPlugins(migrations).use { app ->
            Saves.load(app, save.toByteArray().inputStream())
            assertThat(app.world().get(entity, Hero::class.java)).isEqualTo(Hero(9, Stats(1, 9), null))
        }
    }

    fun `required components and inputs start from their defaults`() = game(TypesSystems.gain()).use { app ->
        val entity = app.world().spawn(Alive, Weight(1))
        app.tick()
        assertThat(app.world().get(entity, Life::class.java)).isEqualTo(Life())
        assertThat(app.world().get(entity, Hunger::class.java)).isEqualTo(Hunger.FED)
        assertThat(app.world().get(entity, Weight::class.java)).isEqualTo(Weight(6))
    }

    fun `a transient class may have a var, and a nullable field is a property`() =
        App().addSystems(Schedules.UPDATE, TypesSystems.animate()).use { app ->
            app.addSystems(Schedules.FIXED_UPDATE, TypesSystems.knock())
            val sprite = Sprite(0)
            val entity = app.world().spawn(sprite, Door(null))
            app.tick()
            app.update(0)
            assertThat(sprite.frame).isEqualTo(1)
            assertThat(app.world().get(entity, Door::class.java)).isEqualTo(Door(true))
        }

    fun `a library's classes keep their order, annotations and defaults`() {
        val ring = (World.typeOf(Hand::class.java).valueType() as RecordType).fields()[0].type as RecordType
        assertThat(ring.fields().map { it.name }).containsExactly("metal", "gem", "shine")
        assertThat((ring.fields()[0].type as EnumType).constantNames()).containsExactly("TIN", "GOLD", "IRON")
        assertThat(ring.fields()[2].annotation(Quantize::class.java)).isPresent
        assertThat(defined(Hand::class.java, "{ring: {metal: GOLD}, pair: {first: 1, second: b}}"))
            .isEqualTo(Hand(Ring(Metal.AURUM), 1 to "b"))
    }

    fun `the manual's wolf howls`() = game(ManualSystems.howl()).use { app ->
        val wolf = app.world().spawn(Wolf(pack = 1))
        app.tick()
        assertThat(app.world().get(wolf, Wolf::class.java)).isEqualTo(Wolf(1, Metres(21f), howls = listOf(1)))
    }

    fun `a game's own annotation is described`() {
        val field = (World.typeOf(Door::class.java).valueType() as RecordType).fields()[0]
        assertThat(field.annotations.single().toString()).contains("game.Label", "wide", "size=2", "tags=[1]")
    }

    fun `data classes replicate`() {
        val network = SimulatedNetwork(1)
        game(TypesSystems.knock()).addPlugins(ServerPlugin(network.listen())).use { server ->
            game(TypesSystems.knock()).addPlugins(ClientPlugin(network.connect())).use { client ->
                val hand = Hand(Ring(Metal.IRON, Gem.Ruby(Carat(3)), 0.3f), 2 to "x")
                val friend = server.world().spawn(hand)
                val hero = server.world().spawn(Hero(2, friend = friend))
                repeat(30) {
                    server.tick()
                    network.tick()
                    client.tick()
                }
                assertThat(client.world().get(hero, Hero::class.java)).isEqualTo(Hero(2, friend = friend))
                assertThat(client.world().get(friend, Hand::class.java))
                    .isEqualTo(hand.copy(ring = hand.ring.copy(polish = 0.25f)))
            }
        }
    }

    fun `only a system that uses a mutable static stays on the caller's thread`() {
        val reasons =
            listOf(
                StaticsSystems.pure() to null,
                WavesSystems.bob() to null,
                CounterSystems.count() to "Counter.count",
                StaticsSystems.appends() to "StaticsKt.log",
                StaticsSystems.reads() to "StaticsKt.log",
                StaticsSystems.refers() to "StaticsKt.log",
                StaticsSystems.appendsLazily() to "StaticsKt.lazyLog\$delegate",
                StaticsSystems.delegates() to "StaticsKt.observed\$delegate",
                StaticsSystems.suppressed() to "StaticsKt.allowed",
                StaticsSystems.callsLibrary() to "GearKt.polished",
            )
        assertThat(reasons.map { reasonOf(it.first) }).isEqualTo(reasons.map { it.second })
    }

    fun `the check finds hazards in functions and init blocks, unless they are suppressed`() {
        assertThat(hazards { game(WavesSystems.bob()) }.exceptionOrNull()).hasMessageContaining("Math.sin")
        assertThat(hazards { game(StaticsSystems.gamble()) }.exceptionOrNull()).hasMessageContaining("random source")
        assertThat(hazards { game(StaticsSystems.appendsLazily()) }.exceptionOrNull()).hasMessageContaining("lazyLog")
        assertThat(hazards { game(CounterSystems.count()) }.exceptionOrNull()).hasMessageContaining("static")
        assertThat(hazards { App().also { it.world().spawn(Lucky(Carat())) } }.exceptionOrNull())
            .hasMessageContaining("random source")
        hazards { game(WavesSystems.trusted(), StaticsSystems.suppressed(), StaticsSystems.pure()) }.getOrThrow()
    }
}
