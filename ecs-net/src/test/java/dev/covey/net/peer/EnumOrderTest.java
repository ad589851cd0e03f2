package dev.covey.net.peer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.covey.ecs.App;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.net.LinkQuality;
import dev.covey.net.internal.connection.Connection;
import dev.covey.net.internal.peer.mesh.MatchDescription;
import dev.covey.net.internal.peer.mesh.MessageKind;
import dev.covey.net.internal.peer.mesh.RemotePeer;
import dev.covey.net.internal.peer.player.EntryRole;
import dev.covey.net.internal.peer.turn.TurnCodec;
import dev.covey.net.transport.ClientTransport;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Input travels as ordinals, so a build with an enum's constants in another order would read other values. */
class EnumOrderTest {
    private static final PeerOptions OPTIONS = PeerOptions.of(2, Race.Pad.class, Race.Chat.class);

    private final Party party = new Party(1, LinkQuality.perfect());

    @AfterEach
    void close() {
        party.close();
    }

    @Test
    void aPeerWithAnotherOrderIsRefused() {
        assertThat(refusalOfABuildWith(text -> text.replace("CALM, LOUD", "LOUD, CALM")))
                .contains("The games differ", "Race.Chat", "Tone(LOUD, CALM) where player 0 has field tone");
    }

    @Test
    void soIsOneThatDeclaresAnyOtherTypeDifferently() {
        assertThat(refusalOfABuildWith(
                        text -> text.replaceFirst("(?s)(ecs.FixedTime..a declaration with the hash ).", "$1x")))
                .contains("The games differ", "FixedTime");
    }

    private String refusalOfABuildWith(UnaryOperator<String> difference) {
        party.found(OPTIONS, 0, new App());
        ClientTransport transport = party.network.connect("peer0");
        Connection connection =
                Connection.initiate(transport.open(), OPTIONS.settings().timeoutNanos(), transport.nanoTime());
        new RemotePeer(connection, true, 0, 0).send(MessageKind.HELLO, out -> {
            out.writeUnsigned(EntryRole.FOUNDER.ordinal());
            out.writeUnsigned(1);
            out.writeUnsigned(0);
            byte[] description = descriptionOfTheOtherBuild(difference);
            out.append(description.length).put(description);
        });
        for (int tick = 0; tick < 20; tick++) {
            connection.receive(transport.nanoTime(), 100, in -> true);
            if (connection.isWritable()) {
                connection.begin(true).writeBit(false);
                connection.finish();
            }
            party.run(1);
        }
        return String.valueOf(connection.closeReason());
    }

    // Two builds cannot share a class path, so this one's description is altered to be the other's.
    private static byte[] descriptionOfTheOtherBuild(UnaryOperator<String> difference) {
        ByteWriter out = new ByteWriter();
        try (App app = new App().startup()) {
            new MatchDescription(app, OPTIONS.settings(), new TurnCodec(OPTIONS.settings())).write(out);
        }
        return difference.apply(new String(out.toByteArray(), ISO_8859_1)).getBytes(ISO_8859_1);
    }
}
