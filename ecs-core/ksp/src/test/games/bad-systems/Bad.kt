package game

import dev.covey.ecs.Commands
import dev.covey.ecs.Entity
import dev.covey.ecs.GameSystem
import dev.covey.ecs.Name
import dev.covey.ecs.QueryData
import dev.covey.ecs.World

object A {
    // expect: A.later is a suspend function
    @GameSystem suspend fun later() {}
}

object B {
    // expect: secret is hidden from the generated code. Make it and what encloses it internal or public.
    @GameSystem private fun secret() {}
}

object C {
    // expect: C.fill is an extension function. Make its receiver a parameter.
    @GameSystem fun World.fill() {}
}

object D {
    // expect: D.spawn returns Int. A system returns Unit, and a run condition Boolean.
    @GameSystem fun spawn(commands: Commands) = 1
}

object E {
    // expect: E.switch has a name that Java
    @GameSystem fun switch() {}
}

object F {
    // expect: F.any is generic
    @GameSystem fun <T> any() {}
}

object G {
    // expect: G.many has a vararg parameter
    @GameSystem fun many(vararg names: Name) {}
}

object H {
    // expect: H.renamed has @JvmName
    @GameSystem
    @JvmName("other")
    fun renamed() {}
}

data class Speed(val value: Int)

// expect: Bad.move reads Speed, but Speed is not a component. Add @Component to data class Speed.
@GameSystem fun move(speed: Speed) {}

object I {
    // expect: I.both takes World and also runs per entity
    @GameSystem fun both(entity: Entity, world: World) {}
}

@QueryData
interface Named {
    // expect: Named.name is a var
    var name: Name
}
