@file:Suppress("ktlint:standard:property-naming")

package game

import dev.covey.ecs.Bundle
import dev.covey.ecs.Component
import dev.covey.ecs.Default
import dev.covey.ecs.Input
import dev.covey.ecs.Latched
import dev.covey.ecs.Name
import dev.covey.ecs.Relationship
import dev.covey.ecs.Requires
import dev.covey.ecs.Resource

// expect: Mutable.x is a var, but a system gets a copy
@Component data class Mutable(var x: Int)

@Component
data class Stateful(val x: Int) {
    // expect: Stateful keeps twice outside its constructor
    val twice = x * 2
}

@Component
data class Cached(val x: Int) {
    // expect: or compute it in a getter
    val text by lazy { "$x" }
}

@Resource
object Score {
    // expect: Score keeps points outside
    var points = 0
}

sealed class Parent {
    // expect: Child keeps seen outside
    var seen = false
}

@Component data class Child(val x: Int) : Parent()

// expect: Plain is not a data class. Make it one, or mark it @Transient.
@Component class Plain(val x: Int)

// expect: Make it and what encloses it internal or public.
@Component private data class Hidden(val x: Int)

// expect: x is hidden from the generated code
@Component data class Secret(private val x: Int)

// expect: Sealed has a private constructor
@Component @ConsistentCopyVisibility
data class Sealed private constructor(val x: Int)

// expect: holds MutableList<Int>, which Covey cannot store. Use List, and edit it through its view
@Component data class Growing(val items: MutableList<Int>)

// expect: holds Int?, which Covey cannot store. Only a whole field can be null
@Component data class Holes(val items: List<Int?>)

// expect: holds IntArray, which Covey cannot store. Use a List
@Component data class Cells(val cells: IntArray)

// expect: holds UInt, which Covey cannot store. Use a signed number
@Component data class Unsigned(val count: UInt)

// expect: Name a concrete type for each of its type arguments
@Component data class Anything(val items: List<*>)

// expect: has a name that Java, in which Covey generates code, does not allow
@Component data class Spaced(val `hit points`: Int)

// expect: @Latched goes on a Boolean or enum field of an @Input data class.
@Input data class Pad(@Latched val fire: Boolean?)

// expect: is nullable, but a bundle always has all its parts
@Bundle data class Kit(val name: Name?)

// expect: Give all its parameters default values
@Component
@Requires(Name::class)
data object Needy

// expect: Orphan has @Relationship but is not a component
@Relationship data class Orphan(val x: Int)

@Component
data class Misplaced(val x: Int) {
    companion object {
        // expect: @Default goes on one val of the type Misplaced in the companion object.
        @Default var usual = Misplaced(1)
    }
}

fun outer() {
    // expect: Declare it outside the function.
    @Component data class Local(val x: Int)
}
