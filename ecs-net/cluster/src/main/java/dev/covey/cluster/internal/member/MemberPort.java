package dev.covey.cluster.internal.member;

import dev.covey.cluster.internal.http.HttpPort;
import dev.covey.cluster.internal.http.Reply;
import dev.covey.ecs.codec.ByteWriter;
import dev.covey.ecs.save.Saves;
import java.io.ByteArrayOutputStream;
import java.net.HttpURLConnection;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The paths that {@link OtherMembers} calls. All need the secret. */
public final class MemberPort {
    static final String REPORT = "/member/report";
    static final String BUILD = "/member/build";
    static final String LOG = "/member/log";
    static final String STATE = "/member/state";
    static final String STOP = "/member/stop";

    private static final Pattern CHECK_AND_WORLD = Pattern.compile("(\\d{1,18})/(.+)");

    private MemberPort() {}

    public static void serve(HttpPort port, MemberAnswers node) {
        port.guard("GET", REPORT, query -> written(node.report()::write));
        port.guard("GET", BUILD, query -> written(node.build()::write));
        port.guard(
                "GET", LOG, query -> node.log().map(log -> written(log::write)).orElseGet(Reply::unavailable));
        port.guard("GET", STATE, query -> state(node, query));
        port.guard("POST", STOP, query -> {
            node.stopCluster();
            return Reply.text(HttpURLConnection.HTTP_OK, "Stopping.\n");
        });
    }

    private static Reply state(MemberAnswers node, String query) {
        Matcher parts = CHECK_AND_WORLD.matcher(query);
        if (!parts.matches()) {
            return Reply.text(HttpURLConnection.HTTP_BAD_REQUEST, "Name a check and a world.\n");
        }
        return node.state(Long.parseLong(parts.group(1)), parts.group(2))
                .map(state -> {
                    ByteArrayOutputStream save = new ByteArrayOutputStream();
                    Saves.write(state, save);
                    return Reply.bytes(save.toByteArray());
                })
                .orElseGet(Reply::unavailable);
    }

    private static Reply written(Consumer<ByteWriter> answer) {
        ByteWriter out = new ByteWriter();
        answer.accept(out);
        return Reply.bytes(out.toByteArray());
    }
}
