package dev.covey.ecs.spi;

import dev.covey.ecs.MessageWriter;
import java.util.Iterator;
import java.util.PrimitiveIterator;

/**
 * The column of a message type whose fields are all immutable, so that a queue can hold the fields and no objects. Each type has its own
 * writer and iterator, through which the JIT can keep a message off the heap from its sender to its reader.
 *
 * @param <T> the type
 */
public abstract class MessageColumn<T> extends Column<T> {
    /** Creates a column for the library. */
    protected MessageColumn(ColumnHost host) {
        super(host);
    }

    /** Returns what stores each message in the next row of this column. */
    public abstract MessageWriter<T> writer(Sink sink);

    /** Returns the messages in some rows of this column. */
    public abstract Iterator<T> iterator(PrimitiveIterator.OfInt rows);

    /** The library's side of a writer. */
    public interface Sink {
        /** Returns the row for the next message, which has room, or throws if none may be sent now. */
        int nextRow();

        /** Says that the row has been filled. */
        void commit();

        /** Returns the error for a message that is null. */
        RuntimeException nullMessage();
    }
}
