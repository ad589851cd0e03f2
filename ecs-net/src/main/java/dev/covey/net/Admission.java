package dev.covey.net;

import java.util.Objects;

/** What a server makes of a client's token: an account, a guest or a refusal. See {@link ServerPlugin#identify}. */
public sealed interface Admission {
    /** Admits the client as an account. Whoever comes with the same account is the same player, whatever the token. */
    static Admission account(String name) {
        return new AsAccount(name);
    }

    /** Admits a client with no login. It stays the same player by a {@linkplain ClientPlugin#secret() secret} that the server gives it. */
    static Admission guest() {
        return new AsGuest();
    }

    /** Turns the client away, with a reason for the player. It does not try again by itself. */
    static Admission refused(String reason) {
        return new Refused(reason);
    }

    /**
     * The answer of {@link #account}.
     *
     * @param name the account
     */
    record AsAccount(String name) implements Admission {
        /** Refuses null. */
        public AsAccount {
            Objects.requireNonNull(name, "name");
        }

        /** Leaves the name out, as it may be a token. */
        @Override
        public String toString() {
            return "AsAccount";
        }
    }

    /** The answer of {@link #guest}. */
    record AsGuest() implements Admission {}

    /**
     * The answer of {@link #refused}.
     *
     * @param reason why, in words for the player
     */
    record Refused(String reason) implements Admission {
        /** Refuses null. */
        public Refused {
            Objects.requireNonNull(reason, "reason");
        }
    }
}
