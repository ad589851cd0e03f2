package dev.covey.net.patch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.covey.ecs.error.FormatException;
import dev.covey.net.internal.patch.UpdateData;
import dev.covey.net.patch.PatchException.Field;
import dev.covey.net.patch.PatchException.Kind;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class UpdateTest {
    private static final Samples PAIR = Samples.related(11, 20_000);

    @Test
    void aPatchTravelsAndGivesTheResult() {
        byte[] older = PAIR.old();
        byte[] current = PAIR.updated();
        // snippet: update
        // The sender has kept some states, and the receiver has told it the fingerprint of the one that it holds.
        Map<Fingerprint, byte[]> kept = Map.of(Fingerprint.of(older), older);
        byte[] base = kept.get(Fingerprint.of(older));
        byte[] wire = (base != null ? Update.between(base, current) : Update.whole(current)).toBytes();

        byte[] received = Update.fromBytes(wire).applyTo(older);
        // snippet: end
        assertThat(received).isEqualTo(current);
        assertThat(wire.length).isLessThan(current.length / 4);
        assertThat(Update.fromBytes(wire).base()).contains(Fingerprint.of(older));
        assertThat(Update.fromBytes(wire).result()).isEqualTo(Fingerprint.of(current));
    }

    @Test
    void anotherBaseIsRefusedWhereAPlainPatchGivesGarbage() {
        byte[] other = new byte[PAIR.old().length];
        assertThat(Patches.apply(other, Patches.make(PAIR.old(), PAIR.updated())))
                .isNotEqualTo(PAIR.updated());
        assertThat(Samples.refusal(
                                () -> Update.between(PAIR.old(), PAIR.updated()).applyTo(other))
                        .kind())
                .isEqualTo(Kind.WRONG_BASE);
    }

    @Test
    void theWholeStandsInWhenABudgetRunsOutOrAPatchWouldBeLonger() {
        Update starved = Update.between(
                PAIR.old(), PAIR.updated(), PatchLimits.forMaking().withMatchWork(30_000));
        assertThat(starved.refusal().orElseThrow().field()).isEqualTo(Field.MATCH_WORK);
        assertThat(starved.base()).isEmpty();
        assertThat(Update.fromBytes(starved.toBytes()).applyTo(new byte[0])).isEqualTo(PAIR.updated());
        for (int length : new int[] {0, 1, 3000}) {
            assertThat(Update.between(PAIR.old(), Samples.noise(new Random(9), length, 256))
                            .toBytes())
                    .hasSize(UpdateData.HEADER_BYTES + length);
        }
    }

    @Test
    void aWholeResultHasALimitAndIsACopy() {
        byte[] bytes = {1, 2, 3};
        Update whole = Update.whole(bytes);
        bytes[0]++;
        whole.applyTo(bytes)[1]++;
        assertThat(whole.applyTo(bytes, PatchLimits.forApplying().withNewBytes(3)))
                .containsExactly(1, 2, 3);
        assertThat(Samples.refusal(() ->
                                whole.applyTo(bytes, PatchLimits.forApplying().withNewBytes(2)))
                        .field())
                .isEqualTo(Field.NEW_BYTES);
    }

    @Test
    void damageToAnyByteOfTheHeaderIsRefused() {
        for (Update update : List.of(Update.between(PAIR.old(), PAIR.updated()), Update.whole(PAIR.updated()))) {
            for (int i = 0; i <= UpdateData.HEADER_BYTES; i++) {
                byte[] damaged = update.toBytes();
                byte[] cut = Arrays.copyOf(damaged, i);
                damaged[i]++;
                assertThatThrownBy(() -> Update.fromBytes(damaged).applyTo(PAIR.old()))
                        .isInstanceOf(PatchException.class);
                assertThatThrownBy(() -> Update.fromBytes(cut).applyTo(PAIR.old()))
                        .isInstanceOf(PatchException.class);
            }
        }
    }

    @Test
    void aFingerprintIsSha256() {
        Fingerprint abc = Fingerprint.of(new byte[] {'a', 'b', 'c'});
        assertThat(abc).hasToString("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
        assertThat(Fingerprint.fromBytes(abc.toBytes())).isEqualTo(abc).hasSameHashCodeAs(abc);
        assertThatThrownBy(() -> Fingerprint.fromBytes(new byte[31])).isInstanceOf(FormatException.class);
    }
}
