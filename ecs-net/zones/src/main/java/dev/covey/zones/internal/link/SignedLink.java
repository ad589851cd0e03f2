package dev.covey.zones.internal.link;

import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.error.Text;
import dev.covey.net.ReliableLink;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A link between two zones whose every frame proves the password, which is never sent.
 *
 * <p>The caller names both zones and gives a nonce, and the callee answers with another. The link's key comes from all of these. Each
 * frame is signed with its direction and its number, so it is of no use anywhere else. The caller signs first, and until its signature
 * has been checked the callee reads only small messages.
 */
public final class SignedLink {
    private static final int VERSION = 1;
    private static final int NONCE_BYTES = 16;
    private static final int MAX_UNPROVED_BYTES = 1024;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final ReliableLink link;
    private final Password password;
    private final boolean calls;
    private final String ownZone;
    private String otherZone = "";
    private String calledZone = "";
    private byte[] greeting = {};
    private @Nullable Password key;
    private long sent;
    private long received;

    private SignedLink(ReliableLink link, Password password, boolean calls, String ownZone) {
        this.link = link;
        this.password = password;
        this.calls = calls;
        this.ownZone = ownZone;
    }

    public static SignedLink call(ReliableLink link, Password password, String from, String to) {
        SignedLink caller = new SignedLink(link, password, true, from);
        ByteWriter out = new ByteWriter();
        out.writeUnsigned(VERSION);
        out.writeString(from);
        out.writeString(to);
        out.writeBytes(nonce());
        caller.otherZone = to;
        caller.greeting = out.toByteArray();
        link.send(caller.greeting);
        return caller;
    }

    public static SignedLink answer(ReliableLink link, Password password, String zone) {
        return new SignedLink(link, password, false, zone);
    }

    /** Returns the zone at the other end. That is proved once a frame has come. */
    public String otherZone() {
        return otherZone;
    }

    /** Takes in what has arrived. */
    public void receive() {
        link.receive();
    }

    /** Returns the next frame, or null. Whatever makes no sense closes the link. */
    public @Nullable Frame poll() {
        try {
            byte[] message;
            while (isOpen() && (message = link.poll(maxBytes())) != null) {
                if (key != null) {
                    return open(key, message);
                } else if (calls) {
                    key = keyFrom(message);
                    send(new Frame.Knock());
                } else {
                    challenge(message);
                }
            }
        } catch (FormatException e) {
            close((calls || key != null) ? "A zone's message made no sense: " + e.getMessage() : notAZone());
        }
        return null;
    }

    public void send(Frame frame) {
        byte[] body = Frames.encode(frame);
        ByteWriter out = new ByteWriter(body.length + 2 * Password.SIGNATURE_BYTES);
        out.writeBytes(signature(Objects.requireNonNull(key), calls, sent++, body));
        out.writeBytes(body);
        link.send(out.toByteArray());
    }

    public void transmit() {
        link.transmit();
    }

    public long queuedBytes() {
        return link.queuedBytes();
    }

    public boolean isOpen() {
        return link.closeReason().isEmpty();
    }

    public Optional<String> closeReason() {
        return link.closeReason();
    }

    public void close(String reason) {
        link.close(reason);
    }

    // The callee's first frame is a receipt, which may be long.
    private int maxBytes() {
        return (key != null && (calls || received > 0)) ? Frames.MAX_BYTES : MAX_UNPROVED_BYTES;
    }

    private String notAZone() {
        return "This address is the gateway of zone " + Text.quote(ownZone) + ", which only zones call. Players connect"
                + " to its ServerPlugin, whose address is the last argument of ZoneGateway.neighbour.";
    }

    private void challenge(byte[] message) {
        ByteReader in = new ByteReader(message);
        long version = in.readUnsigned();
        if (version == 0) { // A client's hello begins so.
            close(notAZone());
            return;
        }
        if (version != VERSION) {
            close("The zones' protocols differ: caller=" + version + " callee=" + VERSION
                    + ". Build both with the same release of Covey.");
            return;
        }
        otherZone = in.readString();
        calledZone = in.readString();
        greeting = message;
        byte[] nonce = nonce();
        key = keyFrom(nonce);
        link.send(nonce);
    }

    private Password keyFrom(byte[] calleesNonce) {
        return password.derive(out -> {
            out.writeBytes(greeting);
            out.writeBytes(calleesNonce);
        });
    }

    private @Nullable Frame open(Password linkKey, byte[] message) {
        ByteReader in = new ByteReader(message);
        byte[] signature = in.readBytes();
        byte[] body = in.readBytes();
        in.requireEnd();
        if (!MessageDigest.isEqual(signature, signature(linkKey, !calls, received++, body))) {
            close("The zones' passwords differ. Give every ZoneGateway of a world the same one.");
            return null;
        }
        if (!calls && !calledZone.equals(ownZone)) {
            close("This is zone " + Text.quote(ownZone) + ", and not " + Text.quote(calledZone)
                    + ". Correct the neighbour's address.");
            return null;
        }
        return Frames.decode(body);
    }

    private static byte[] signature(Password linkKey, boolean byCaller, long number, byte[] body) {
        return linkKey.sign(byCaller ? "caller" : "callee", out -> {
            out.writeLong(number);
            out.writeBytes(body);
        });
    }

    private static byte[] nonce() {
        byte[] nonce = new byte[NONCE_BYTES];
        RANDOM.nextBytes(nonce);
        return nonce;
    }
}
