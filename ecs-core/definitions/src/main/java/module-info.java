/** Prefabs and scenes as JSON or YAML. */
module dev.covey.definitions {
    requires transitive dev.covey.ecs;
    requires com.fasterxml.jackson.core;
    requires org.yaml.snakeyaml;

    exports dev.covey.definitions;
}
