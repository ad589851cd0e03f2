package dev.covey.netty.internal.tls;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerNamesTest {
    @ParameterizedTest
    @CsvSource({
        "2, game.example.org, GAME.example.org, true",
        "2, game.example.org, shop.example.org, false",
        "2, *.example.org, game.example.org, true",
        "2, *.example.org, example.org, false",
        "2, *.example.org, eu.game.example.org, false",
        "2, *.org, example.org, false",
        "2, *.example.org, game_1.example.org, false",
        "2, game_1, game_1, true",
        "2, 127.0.0.1, 127.0.0.1, false",
        "2, *.0.0.1, 127.0.0.1, false",
        "7, 127.0.0.1, 127.0.0.1, true",
        "7, 127.0.0.2, 127.0.0.1, false",
        "7, 0:0:0:0:0:0:0:1, ::1, true",
        "1, game.example.org, game.example.org, false"
    })
    void aNameCoversOnlyItsHosts(int kind, String name, String host, boolean covers) {
        assertThat(ServerNames.covers(List.of(kind, name), host)).isEqualTo(covers);
    }
}
