/** One world as several zones, which hand entities and their players to each other. */
module dev.covey.zones {
    requires transitive dev.covey.net;

    exports dev.covey.zones;
}
