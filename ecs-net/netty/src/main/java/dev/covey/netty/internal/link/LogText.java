package dev.covey.netty.internal.link;

import dev.covey.ecs.error.Text;
import io.netty.util.NetUtil;
import java.net.InetSocketAddress;
import java.util.Objects;

/** Addresses and failures as text for a log. */
public final class LogText {
    private static final int MAX_CAUSE_CHARS = 160;

    private LogText() {}

    public static String address(InetSocketAddress address) {
        return NetUtil.toSocketAddressString(NetUtil.toAddressString(address.getAddress()), address.getPort());
    }

    /** Returns the innermost message, cut short and on one line, since it may quote what a peer sent. */
    public static String cause(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null && cause.getCause().getMessage() != null) {
            cause = cause.getCause();
        }
        String message =
                Objects.requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
        return Text.printable(message.replaceAll("\\.$", ""), MAX_CAUSE_CHARS);
    }
}
