package dev.covey.net.peer;

import dev.covey.ecs.App;
import java.util.List;

/** What a peer keeps from one {@link Session} to the next. */
record PeerContext(
        App app,
        int me,
        PeerOptions options,
        Transports transports,
        Frames frames,
        Checkpoints checkpoints,
        Background background,
        List<ConfirmationListener> listeners) {}
