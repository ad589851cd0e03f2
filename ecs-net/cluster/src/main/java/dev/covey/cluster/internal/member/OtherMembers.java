package dev.covey.cluster.internal.member;

import dev.covey.cluster.internal.archive.LogIndex;
import dev.covey.cluster.internal.http.HttpCall;
import dev.covey.cluster.internal.setup.Member;
import dev.covey.cluster.internal.setup.NodeSettings;
import dev.covey.cluster.internal.world.Build;
import dev.covey.ecs.codec.ByteReader;
import dev.covey.ecs.error.FormatException;
import dev.covey.ecs.save.LoadOptions;
import dev.covey.ecs.save.SaveContents;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Asks the other members. One that is down, slow or garbled just gives no answer. */
public final class OtherMembers {
    private static final int MAX_ANSWER_BYTES = 64 << 20;
    private static final Duration STATE_TIMEOUT = Duration.ofSeconds(20);

    private final NodeSettings settings;
    private final Set<Member> refusing = ConcurrentHashMap.newKeySet();

    public OtherMembers(NodeSettings settings) {
        this.settings = settings;
    }

    public Map<Member, MemberReport> reports() {
        return ofAll(member -> ask(member, MemberPort.REPORT, MemberReport::read));
    }

    public Map<Member, LogIndex> logs() {
        return ofAll(this::log);
    }

    public Optional<LogIndex> log(Member member) {
        return ask(member, MemberPort.LOG, LogIndex::read);
    }

    public Optional<Build> build(Member member) {
        return ask(member, MemberPort.BUILD, Build::read);
    }

    public Optional<SaveContents> state(Member member, long check, String world) {
        LoadOptions limits = LoadOptions.defaults();
        return call(member, "GET", MemberPort.STATE + "?" + check + "/" + world, STATE_TIMEOUT, limits.maxBytes())
                .map(save -> SaveContents.read(new ByteArrayInputStream(save), limits));
    }

    public void stopCluster() {
        for (Member member : settings.members().others()) {
            call(member, "POST", MemberPort.STOP, settings.leaderTimeout(), MAX_ANSWER_BYTES);
        }
    }

    /** Returns how many refused this node's secret when they last answered. */
    public int refusals() {
        return refusing.size();
    }

    private <T> Map<Member, T> ofAll(Function<Member, Optional<T>> question) {
        Map<Member, T> answers = new LinkedHashMap<>();
        for (Member member : settings.members().others()) {
            question.apply(member).ifPresent(answer -> answers.put(member, answer));
        }
        return answers;
    }

    private <T> Optional<T> ask(Member member, String path, Function<ByteReader, T> reader) {
        try {
            return call(member, "GET", path, settings.leaderTimeout(), MAX_ANSWER_BYTES)
                    .map(ByteReader::new)
                    .map(reader);
        } catch (FormatException garbled) {
            return Optional.empty();
        }
    }

    private Optional<byte[]> call(Member member, String method, String path, Duration timeout, int maxBytes) {
        URI target = URI.create("http://" + member.host() + ":" + member.port() + path);
        try {
            HttpCall call = HttpCall.send(method, target, settings.secret(), timeout, maxBytes);
            if (call.status() != HttpURLConnection.HTTP_UNAUTHORIZED) {
                refusing.remove(member);
            } else if (refusing.add(member)) {
                settings.log("This node's secret is not that of " + member + ".");
            }
            return call.status() == HttpURLConnection.HTTP_OK ? Optional.of(call.body()) : Optional.empty();
        } catch (IOException unreachable) {
            refusing.remove(member);
            return Optional.empty();
        }
    }
}
