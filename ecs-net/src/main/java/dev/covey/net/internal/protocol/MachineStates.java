package dev.covey.net.internal.protocol;

import dev.covey.ecs.Resource;
import dev.covey.net.Replicated;
import java.util.Map;

/**
 * The states of a server's replicated machines. It travels as a resource, but no world holds it. One value has them all, so that
 * machines which change together do so on a client too, and so that a machine may be added after the plugin.
 *
 * @param byMachine keyed by the stable name of each enum
 */
@Resource
@Replicated
public record MachineStates(Map<String, Entered> byMachine) {
    /**
     * One machine's state.
     *
     * @param state its stable name, or the empty string if the machine has none
     * @param changes counts the changes, so that a client can tell when a state was left and entered again
     */
    public record Entered(String state, int changes) {}
}
