/** A live web inspector for a running app. */
module dev.covey.inspector {
    requires transitive dev.covey.ecs;
    requires jdk.httpserver;

    exports dev.covey.inspector;
}
