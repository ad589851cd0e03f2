package dev.covey.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.cluster.internal.setup.CodeFingerprint;
import dev.covey.ecs.App;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodeOptionsTest {
    private final NodeOptions options = new NodeOptions(Path.of("unused")).world("one", App::new);

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "a:9000,b:9000; odd number of members",
                "a:9000,b:9000,a:9004; overlap",
                "a; is not an address",
                "a:65535; is not an address",
                "a|interface=b:9000; is not an address"
            })
    void aBadListOfMembersIsRefused(String members, String reason) {
        assertThatThrownBy(() -> options.members(List.of(members.split(",")), 0))
                .hasMessageContaining(reason);
    }

    @Test
    void aClusterNeedsASecretWhichNoErrorShows() {
        options.members(List.of("a:9000", "b:9000", "[::1]:9000"), 2);

        assertThatThrownBy(options::settings).hasMessageContaining("need a secret");
        assertThatThrownBy(() -> options.secret("sesame"))
                .hasMessageContaining("has 6")
                .hasMessageNotContaining("sesame");
    }

    @Test
    void aWorldHasAPlainNameOfItsOwn() {
        assertThatThrownBy(() -> options.world("one", App::new)).hasMessageContaining("two worlds named one");
        assertThatThrownBy(() -> options.world("../up", App::new)).hasMessageContaining("\"../up\"");
    }

    @Test
    void aMemberOfAListMustSayWhichItIs() {
        assertThatThrownBy(() -> NodeOptions.from(Map.of(NodeOptions.MEMBERS, "a:9000")))
                .hasMessageContaining("COVEY_MEMBER must be a number");
    }

    @Test
    void theBuildIsTheFingerprintOfTheGamesClassesUnlessNamed() {
        assertThat(options.settings().build())
                .isEqualTo(CodeFingerprint.of(List.of(this)))
                .isNotEqualTo(CodeFingerprint.of(List.of(options)))
                .isNotEqualTo(CodeFingerprint.of(List.of(this, assertThat(1))));
        assertThat(options.build("1.4.2").settings().build()).isEqualTo("1.4.2");
    }
}
