module game {
    requires dev.covey.inspector;
    requires dev.covey.netty;
    requires dev.covey.rng;
}
