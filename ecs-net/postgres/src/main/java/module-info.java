/** One ticket queue for many match servers, on PostgreSQL. */
module dev.covey.postgres {
    requires transitive dev.covey.net;
    requires transitive java.sql;

    exports dev.covey.postgres;
}
