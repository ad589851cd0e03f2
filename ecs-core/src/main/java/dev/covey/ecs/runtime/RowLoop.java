package dev.covey.ecs.runtime;

import dev.covey.ecs.spi.SystemCall;
import dev.covey.ecs.spi.TableRows;
import java.util.function.BiConsumer;

/** The loop of a system that takes one row at a time. Each class of row has its own, so that the JIT can keep the row in registers. */
final class RowLoop implements BiConsumer<SystemCall, SystemContext> {
    private final QueryTerms terms;
    private final BiConsumer<RuntimeRow, SystemContext> action;

    RowLoop(QueryTerms terms, BiConsumer<RuntimeRow, SystemContext> action) {
        this.terms = terms;
        this.action = action;
    }

    @Override
    public void accept(SystemCall call, SystemContext context) {
        boolean going = call.nextRun();
        while (going) {
            TableRows table = call.rows();
            TableSlots slots = TableSlots.of(terms, table);
            do {
                going = (slots == null ? run(call, context) : runDirectly(slots, call, context)) && call.nextRun();
            } while (going && call.rows() == table);
            if (slots != null) {
                slots.close();
            }
        }
    }

    /** Goes through the present run, and returns false if the action threw. */
    private boolean run(SystemCall call, SystemContext context) {
        int row = call.runStart();
        try {
            for (int end = call.runEnd(); row < end; row++) {
                action.accept(new RuntimeRow(terms, call.rows(), row), context);
            }
            return true;
        } catch (Throwable thrown) {
            call.failedAt(row, thrown);
            return false;
        }
    }

    private boolean runDirectly(TableSlots slots, SystemCall call, SystemContext context) {
        int row = call.runStart();
        try {
            for (int end = call.runEnd(); row < end; row++) {
                action.accept(new DirectRow(slots, row), context);
            }
            return true;
        } catch (Throwable thrown) {
            call.failedAt(row, thrown);
            return false;
        }
    }
}
