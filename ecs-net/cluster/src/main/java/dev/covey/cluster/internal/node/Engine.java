package dev.covey.cluster.internal.node;

import dev.covey.cluster.internal.archive.AeronWatch;
import dev.covey.cluster.internal.archive.LocalArchive;
import dev.covey.cluster.internal.archive.LogCopier;
import dev.covey.cluster.internal.archive.LogIndex;
import dev.covey.cluster.internal.archive.LogPruner;
import dev.covey.cluster.internal.member.OtherMembers;
import dev.covey.cluster.internal.service.Consensus;
import dev.covey.cluster.internal.service.Orders;
import dev.covey.cluster.internal.service.WorldService;
import dev.covey.cluster.internal.setup.Member;
import dev.covey.cluster.internal.setup.NodeFolder;
import dev.covey.cluster.internal.setup.NodeSettings;
import dev.covey.cluster.internal.world.HostedWorlds;
import io.aeron.archive.client.ArchiveException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.agrona.CloseHelper;
import org.jspecify.annotations.Nullable;

/**
 * One start of Aeron with fresh worlds. The archive runs first, so that the others can ask about it, and the consensus module
 * follows once the node has a log to go on from.
 */
final class Engine implements AutoCloseable {
    final HostedWorlds worlds;
    final Orders orders = new Orders();
    final WorldService service;

    private final NodeSettings settings;
    private final NodeFolder folder;
    private final OtherMembers others;
    private volatile AeronWatch watch;
    private volatile LocalArchive archive;
    private @Nullable Consensus consensus;
    private boolean saidItWaits;

    Engine(NodeSettings settings, NodeFolder folder, OtherMembers others) {
        this.settings = settings;
        this.folder = folder;
        this.others = others;
        worlds = new HostedWorlds(settings, folder);
        service = new WorldService(settings, worlds, orders);
        watch = new AeronWatch(settings);
        try {
            archive = new LocalArchive(settings, folder, watch);
        } catch (RuntimeException e) {
            CloseHelper.close(e::addSuppressed, worlds);
            throw e;
        }
    }

    AeronWatch watch() {
        return watch;
    }

    Optional<LogIndex> log() {
        return archive.index();
    }

    boolean hasJoined() {
        return consensus != null;
    }

    /** Starts the consensus module, unless the node has to wait for other members. */
    void tryToJoin(BooleanSupplier cancelled) {
        Map<Member, LogIndex> logs = others.logs();
        LogChoice choice = LogChoice.of(
                log().orElseThrow(),
                folder.isDistrusted(),
                logs,
                settings.members().majority());
        if (choice.waits()) {
            if (!saidItWaits) {
                saidItWaits = true;
                settings.log("This node has no log to go on from, and waits for more of the other members.");
            }
            return;
        }
        choice.source().ifPresent(source -> copy(source, Objects.requireNonNull(logs.get(source)), cancelled));
        consensus = new Consensus(settings, folder, archive, watch, service);
    }

    boolean endedAsAsked() throws InterruptedException {
        return consensus != null && consensus.endedAsAsked();
    }

    void keepAlive() {
        archive.keepAlive();
    }

    /** Returns false if something that is due to go is still being read. */
    boolean prune() {
        try {
            LogPruner.prune(archive, log().orElseThrow());
            return true;
        } catch (ArchiveException inUse) {
            return false;
        }
    }

    @Override
    public void close() {
        CloseHelper.closeAll(consensus, archive, worlds);
    }

    private void copy(Member source, LogIndex theirs, BooleanSupplier cancelled) {
        settings.log("Copying the log and the latest snapshot of " + source + ".");
        archive.close();
        LocalArchive.erase(folder);
        folder.trust();
        watch = new AeronWatch(settings);
        archive = new LocalArchive(settings, folder, watch);
        LogCopier copier = new LogCopier(archive, folder, source, theirs, cancelled);
        copier.copyRecordings();
        if (others.log(source).filter(now -> now.continues(theirs)).isEmpty()) {
            throw new ArchiveException("the log of " + source + " changed during the copy");
        }
        copier.writeIndex();
    }
}
