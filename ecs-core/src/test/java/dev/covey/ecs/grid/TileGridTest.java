package dev.covey.ecs.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.App;
import dev.covey.ecs.Snapshot;
import dev.covey.ecs.error.LimitException;
import dev.covey.ecs.internal.grid.TileChunk;
import dev.covey.ecs.save.Saves;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TileGridTest {
    private final App app = new App().insertResource(new TileGrid(4000, 3000, 2));

    @Test
    void aSnapshotSharesAllChunksButThoseWrittenSince() {
        grid().set(3999, 2999, 1, 5);
        grid().set(0, 0, 1);
        Snapshot snapshot = app.snapshot();
        long digest = app.digest();
        TileChunk[] before = grid().chunks.clone();

        grid().set(1, 0, 2);
        assertThat(IntStream.range(0, before.length).filter(i -> grid().chunks[i] != before[i]))
                .containsExactly(0);
        long once = app.digest();
        grid().set(1, 0, 3);
        assertThat(List.of(digest, once, app.digest())).doesNotHaveDuplicates();

        app.restore(snapshot);
        assertThat(List.of(grid().get(1, 0), grid().get(0, 0), grid().get(3999, 2999, 1), grid().get(3999, 2999)))
                .containsExactly(0, 1, 5, 0);
        assertThat(app.digest()).isEqualTo(digest);
    }

    @Test
    void emptyChunksTakeAByteInASaveThatAnyAppCanLoad() {
        grid().set(70, 70, -9);
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        Saves.write(app, save);
        App other = new App();
        Saves.load(other, new ByteArrayInputStream(save.toByteArray()));
        assertThat(save.size()).isLessThan(11_000);
        assertThat(other.world().resource(TileGrid.class).get(70, 70)).isEqualTo(-9);
        assertThat(other.digest()).isEqualTo(app.digest());
    }

    @Test
    void boundsAndSizesAreChecked() {
        assertThatThrownBy(() -> grid().get(4000, 0)).hasMessageContaining("x=4000");
        assertThatThrownBy(() -> new TileGrid(Integer.MAX_VALUE, Integer.MAX_VALUE))
                .isInstanceOf(LimitException.class);
    }

    private TileGrid grid() {
        return app.world().resource(TileGrid.class);
    }
}
