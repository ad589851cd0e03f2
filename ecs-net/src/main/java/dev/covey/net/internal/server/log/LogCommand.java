package dev.covey.net.internal.server.log;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;

/** The parts of a step in the log. Each is its code, a subject that is a link's or a player's number or 0, and what is listed here. */
enum LogCommand {
    /** Ends the step: whether it is paused, the nanoseconds since the last, and whether one of the leader's outboxes is congested. */
    STEP(0),
    /** The first leader's table of players. */
    FOUND(1),
    /** Whether the game is paused, and its speed. */
    CLOCK(2),
    /** A link has passed the handshake: the fingerprint, the session that it showed, and the one that it gets if that is over. */
    ADMIT(3),
    /** A fragment of a link's reliable messages. */
    FRAGMENT(4),
    /** The bytes of a link's unreliable message. */
    UNRELIABLE(5),
    /** A link's input: the type's number, and the value. */
    INPUT(6),
    /** A link has its welcome, and all fragments below this number. */
    ACKNOWLEDGED(7),
    /** A link has ended and may be resumed: the reason. */
    INTERRUPTED(8),
    /** A link's client has left: the reason. */
    LEFT(9),
    /** A link was closed for what it sent: the reason. */
    FAULTY(10),
    /** A player is sent away: the reason. */
    KICK(11),
    /** A player's bytes per tick. */
    THROTTLE(12),
    /** The fingerprint that gets a player's number. */
    ASSIGN(13),
    /** A message from the host, for the step. */
    MESSAGE(14),
    /** The input of a player on the server itself. */
    LOCAL_INPUT(15),
    /** A message from outside the simulation, for clients alone: the type's number, and the value. */
    SEND(16);

    // They are declared in the order of their codes.
    private static final LogCommand[] BY_CODE = values();

    private final int code;

    LogCommand(int code) {
        this.code = code;
    }

    static LogCommand read(ByteReader in) {
        return BY_CODE[in.readBelow(BY_CODE.length, "a command in the log")];
    }

    /** Starts the command, and returns where the rest goes. */
    ByteWriter begin(ByteWriter out, long subject) {
        out.writeUnsigned(code);
        out.writeUnsigned(subject);
        return out;
    }
}
