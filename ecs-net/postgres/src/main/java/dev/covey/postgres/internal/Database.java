package dev.covey.postgres.internal;

import dev.covey.ecs.error.CoveyException;
import dev.covey.ecs.error.Text;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;

/** Runs statements that each commit by themselves, so that a server which freezes or dies never holds a lock. */
public final class Database {
    private static final int STATEMENT_SECONDS = 5;
    // For a database that does not even answer the request to cancel.
    private static final int SILENCE_MILLIS = 10_000;
    private static final String UNIQUE_VIOLATION = "23505";

    private final DataSource source;

    public Database(DataSource source) {
        this.source = source;
    }

    /** Returns how many rows changed. */
    int update(String sql, Object... values) {
        return run(sql, values, PreparedStatement::executeUpdate);
    }

    /** Does what {@link #update} does, but takes a duplicate in a unique index for no change. */
    int updateIfUnique(String sql, Object... values) {
        return run(sql, values, statement -> {
            try {
                return statement.executeUpdate();
            } catch (SQLException e) {
                if (UNIQUE_VIOLATION.equals(e.getSQLState())) {
                    return 0;
                }
                throw e;
            }
        });
    }

    long number(String sql, Object... values) {
        return rows(sql, row -> row.getLong(1), values).get(0);
    }

    /** Runs a query. One other may come before it, to make a setting for their common transaction. */
    <T> List<T> rows(String sql, Step<ResultSet, T> reader, Object... values) {
        return run(sql, values, statement -> {
            List<T> rows = new ArrayList<>();
            statement.execute();
            if (sql.contains(";")) {
                statement.getMoreResults();
            }
            try (ResultSet row = statement.getResultSet()) {
                while (row.next()) {
                    rows.add(reader.apply(row));
                }
            }
            return rows;
        });
    }

    private <T> T run(String sql, Object[] values, Step<PreparedStatement, T> work) {
        try (Connection connection = source.getConnection()) {
            connection.setNetworkTimeout(Runnable::run, SILENCE_MILLIS);
            connection.setAutoCommit(true);
            try (PreparedStatement statement = connection.prepareStatement(sql)) {
                statement.setQueryTimeout(STATEMENT_SECONDS);
                for (int i = 0; i < values.length; i++) {
                    statement.setObject(i + 1, values[i]);
                }
                return work.apply(statement);
            }
        } catch (SQLException e) {
            throw new CoveyException(
                    "The ticket queue's database has failed: " + Text.printable(String.valueOf(e.getMessage())), e);
        }
    }

    @FunctionalInterface
    interface Step<A, R> {
        R apply(A argument) throws SQLException;
    }
}
