package dev.covey.probe

import dev.covey.ecs.App
import dev.covey.ecs.Changed
import dev.covey.ecs.ChildOf
import dev.covey.ecs.Commands
import dev.covey.ecs.Component
import dev.covey.ecs.Conditions
import dev.covey.ecs.Entity
import dev.covey.ecs.FixedTime
import dev.covey.ecs.GameSystem
import dev.covey.ecs.Input
import dev.covey.ecs.Latched
import dev.covey.ecs.Message
import dev.covey.ecs.MessageReader
import dev.covey.ecs.MessageWriter
import dev.covey.ecs.NextState
import dev.covey.ecs.Relationship
import dev.covey.ecs.Resource
import dev.covey.ecs.Schedules
import dev.covey.ecs.math.PortableMath
import dev.covey.ecs.transform.Transform2
import dev.covey.ecs.transform.Transform2Mut
import dev.covey.ecs.transform.TransformPlugin
import dev.covey.net.Quantize
import dev.covey.net.Replicated
import dev.covey.rng.GlobalChaChaRng
import dev.covey.rng.GlobalRng
import dev.covey.rng.RngComponent
import dev.covey.rng.RngPlugin

/** The twin of `Salvage.java`, which it replaces. Its types are nested so that they have the same stable names. */
object Salvage {
    private const val SHIPS = 24

    @Replicated
    enum class Weather { CALM, STORM }

    sealed interface Cargo

    data class Ore(val tons: Int) : Cargo

    data class Relic(val name: String, val worth: Double) : Cargo

    enum class Junk : Cargo { ROPE, BARREL }

    @Input
    data class Helm(val turn: Float, @Latched val drop: Boolean)

    @Component
    @Replicated
    @Quantize(min = -500.0, max = 500.0, step = 0.125)
    data class Position(val x: Float, val y: Float)

    @Component
    @Replicated
    data class Heading(@Quantize.Angle(bits = 10) val radians: Float)

    @Component
    data class Velocity(val x: Float, val y: Float)

    @Component
    @Replicated
    data class Hold(val cargo: List<Cargo>, val foundAt: Map<String, Int>, val weights: Set<Int>)

    @Component(sparse = true)
    data class Buoy(val ticksLeft: Int)

    @Component
    @Relationship
    data class TowedBy(val ship: Entity)

    // The rest of the probe is Java, and reads this one as a record.
    @Resource
    @Replicated
    @JvmRecord
    data class Ledger(val drops: Int, val stowed: Int, val letters: Long, val worth: Double)

    @Message
    data class Found(val cargo: Cargo)

    @Message
    data class Signal(val text: String)

    @JvmStatic
    fun shared(): App = App().initState(Weather.CALM).insertResource(Ledger(0, 0, 0, 0.0))

    @JvmStatic
    fun game(): App = shared()
        .addPlugins(RngPlugin.seeded(18), TransformPlugin.headless())
        .addSystems(Schedules.STARTUP, SalvageSystems.launch())
        .addSystems(
            Schedules.FIXED_UPDATE,
            SalvageSystems.forecast(),
            SalvageSystems.steer(),
            SalvageSystems.toss().runIf(Conditions.inState(Weather.STORM)),
            SalvageSystems.sail(),
            SalvageSystems.place(),
            SalvageSystems.search(),
            SalvageSystems.countStowed(),
            SalvageSystems.book(),
            SalvageSystems.sink(),
        )

    @GameSystem
    fun launch(rng: GlobalRng, commands: Commands) = repeat(SHIPS) {
        commands.spawn(
            Position(rng.floatBetween(-100f, 100f), rng.floatBetween(-100f, 100f)),
            Heading(rng.floatBetween(0f, 6f)),
            Velocity(0f, 0f),
            Hold(listOf(), mapOf(), setOf()),
            Transform2.IDENTITY,
            RngComponent.from(rng),
        )
    }

    @GameSystem
    fun forecast(rng: GlobalChaChaRng, next: NextState<Weather>, time: FixedTime) {
        if (time.tick() % 10 == 0L) {
            next.set(if (rng.chance(0.5)) Weather.STORM else Weather.CALM)
        }
    }

    @GameSystem
    fun steer(heading: Salvage_HeadingMut, velocity: Salvage_VelocityMut, helm: Helm, time: FixedTime) {
        heading.radians += helm.turn * time.deltaSeconds()
        velocity.x = velocity.x * 0.97f + 0.7f * PortableMath.cos(heading.radians)
        velocity.y = velocity.y * 0.97f + 0.7f * PortableMath.sin(heading.radians)
    }

    @GameSystem
    fun toss(velocity: Salvage_VelocityMut, rng: RngComponent) {
        velocity.x += rng.nextGaussian().toFloat()
        velocity.y += rng.nextSignedFloat() / 3
    }

    @GameSystem
    fun sail(position: Salvage_PositionMut, velocity: Velocity, time: FixedTime) {
        val dt = time.deltaSeconds()
        position.x = position.x + velocity.x * dt - position.y * 0.01f * dt
        position.y = position.y + velocity.y * dt + position.x * 0.01f * dt
    }

    @GameSystem
    fun place(transform: Transform2Mut, position: Position, heading: Heading) {
        transform.x = position.x
        transform.y = position.y
        transform.rotation = heading.radians
    }

    @GameSystem
    fun search(
        self: Entity,
        hold: Salvage_HoldMut,
        rng: RngComponent,
        helm: Helm,
        time: FixedTime,
        finds: MessageWriter<Found>,
        commands: Commands,
    ) {
        if (helm.drop) {
            commands.spawn(Buoy(rng.intBetween(5, 60)), TowedBy(self), ChildOf(self), Transform2.at(-2f, 1f))
        }
        if (!rng.chance(0.05)) {
            return
        }
        val roll = rng.intBetween(0, 11)
        val cargo = when {
            roll < 5 -> Ore(roll)
            roll < 9 -> Relic("\u00c5nkh $roll", rng.nextDouble())
            roll < 11 -> Junk.ROPE
            else -> Junk.BARREL
        }
        hold.addToCargo(cargo)
        if (hold.cargo.size > 4) {
            hold.removeFromCargoAt(0)
        }
        hold.putInFoundAt("site $roll", time.tick().toInt())
        hold.addToWeights(roll * roll)
        finds.send(Found(cargo))
    }

    @GameSystem
    @Changed(Hold::class)
    fun countStowed(hold: Hold, ledger: Salvage_LedgerMut) {
        ledger.stowed += hold.cargo.size
    }

    @GameSystem
    fun book(finds: MessageReader<Found>, signals: MessageReader<Signal>, helm: Helm, ledger: Salvage_LedgerMut) {
        for ((cargo) in finds) {
            if (cargo is Relic) {
                ledger.worth = ledger.worth * 0.99 + cargo.worth / 3
            }
        }
        for (signal in signals) {
            ledger.letters = ledger.letters * 31 + signal.text.hashCode()
        }
        if (helm.drop) {
            ledger.drops++
        }
    }

    @GameSystem
    fun sink(self: Entity, buoy: Salvage_BuoyMut, commands: Commands) {
        buoy.ticksLeft--
        if (buoy.ticksLeft == 0) {
            commands.despawn(self)
        }
    }
}
