package dev.covey.bench.twins

import dev.covey.ecs.App
import dev.covey.ecs.Commands
import dev.covey.ecs.Component
import dev.covey.ecs.Entity
import dev.covey.ecs.FixedTime
import dev.covey.ecs.GameSystem
import dev.covey.ecs.Schedules

/** The twin of [InJava]. */
object InKotlin {
    @Component
    data class Position(val x: Float, val y: Float)

    @Component
    data class Velocity(val x: Float, val y: Float)

    @JvmInline
    value class Litres(val value: Float)

    @Component
    data class Tank(val fuel: Litres)

    @Component
    data class Engine(val thirst: Litres)

    @Component
    data class Fuse(val ticks: Int)

    @JvmStatic
    fun game(work: String, entities: Int): App {
        val system = when (work) {
            "move" -> InKotlinSystems.move()
            "valueClass" -> InKotlinSystems.burn()
            else -> InKotlinSystems.respawn()
        }
        val app = App().threads(1).addSystems(Schedules.FIXED_UPDATE, system)
        repeat(entities) {
            app.world().spawn(Position(0f, 0f), Velocity(1f, 2f), Tank(Litres(9f)), Engine(Litres(1f)), Fuse(it % 20))
        }
        return app
    }

    @GameSystem
    fun move(position: InKotlin_PositionMut, velocity: Velocity, time: FixedTime) {
        position.x += velocity.x * time.deltaSeconds()
        position.y += velocity.y * time.deltaSeconds()
    }

    @GameSystem
    fun burn(tank: InKotlin_TankMut, engine: Engine) {
        tank.fuel = Litres(tank.fuel.value - engine.thirst.value)
    }

    @GameSystem
    fun respawn(self: Entity, fuse: InKotlin_FuseMut, position: Position, commands: Commands) {
        fuse.ticks--
        if (fuse.ticks < 0) {
            commands.despawn(self)
            commands.spawn(position, Velocity(1f, 2f), Tank(Litres(9f)), Engine(Litres(1f)), Fuse(19))
        }
    }
}
