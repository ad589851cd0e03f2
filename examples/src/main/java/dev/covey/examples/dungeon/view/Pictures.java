package dev.covey.examples.dungeon.view;

import com.badlogic.gdx.graphics.g2d.TextureRegion;
import dev.covey.examples.dungeon.Item;
import dev.covey.examples.dungeon.Species;
import dev.covey.examples.window.Sheet;
import java.util.List;
import java.util.stream.IntStream;

/** The pictures of creatures and items. A letter is a pixel. */
final class Pictures {
    static final int PIXELS = 12;

    private static final String INKS = "kwsgGbBrRyonNeEpPit";
    private static final int[] COLORS = {
        0x14101c, 0xf4f0e6, 0xf0b88c, 0xaab6cc, 0x5c6680, 0x4a8fe0, 0x2c5096, 0xe0483c, 0x8c2434, 0xffd24a, 0xe8964a,
        0xa06a3c, 0x6a442c, 0x7cc04a, 0x3f7a38, 0xa678e0, 0x64469c, 0xf09aa8, 0xe0cc9c
    };

    /** The hero, and then each species. */
    private static final String CREATURES = """
            ...rrr...... ............ ............ ............ ...wwwww.... ...oooo...NN R.....w.w...
            ..rrgggg.... ............ ....p..p.... ............ ..wwwwwww... ..oooooo.NnN RR....rrrr..
            ..rgggggg..w ............ P...pppp...P .e..eeee..e. ..wkrwkrw..g ..okooko.NnN RoR...ryrrrr
            ...gsksks..w ............ PP..rppr..PP .eeeeeeeeee. ..wwwkwww..g ..owRRwo..nN RooR..rrrrrr
            ...gsssss..w .......ii... PpP.pppp.PpP ..EeyeeyeE.. ...wtwtw...g .noooooon.n. RoooR.rrwkw.
            ....gbbg...w i.....nii... PppPpwwpPppP ...eeeeee..g .....t.....g oooooooooon. .RoooRrryrr.
            .yyybbbbb..w i..nnnnnnn.. PpppPppPpppP ...Ewkkwe..g ..twwwwwt.GG oonoooonooo. ..RRrrryy...
            .yBybbbbbsyy i.nnnnnnnrn. Pp.pPppPp.pP ..ennnnnneen .w.ttwtt.wwN oo.oooon..n. r..rrrryyr..
            .yBynnynn..n .inNnnnnnnni P...P..P...P ..eNnnnnN... .w.wwwww.... on.NNyNN.... r.rrrrryyrw.
            ..y.bbbb.... ..NNNnnnNw.. ............ ...NNyNNN... ....twt..... ...NNNNN.... rrrrRrryy...
            ....G..G.... ...N..N.N... ............ ...E....E... ...w...w.... ...oo.oo.... .rr.Rr.rr...
            ...GG..GG... ..ii..i.ii.. ............ ..EE....EE.. ..ww...ww... ..non.noo... ....Rww.rww.
            """;

    private static final String ITEMS = """
            ............ ............ ............ ............ ............ ...yyyyyy...
            .....nn..... ..nttttttn.. ............ .........ww. ..gggggggg.. ..y......y..
            ....gnng.... ..Nnnnnnnn.. .ttt.tttt.t. ........wwg. ..gbbbyBBg.. ..y......y..
            .....gg..... ...ttrttt... .tttttttttt. .......wwg.. ..gbbbyBBg.. ..o......o..
            ....g..g.... ...ttrrtt... .tbbtttrtrt. ......wwg... ..gyyyyyyg.. ...y....y...
            ...grrrrg... ...trortt... .tbttNttrtt. ..y..wwg.... ..gbbbyBBg.. ....yooy....
            ..grwrrrrg.. ...royort... .tttNtNrtrt. ..yywwg..... ..gbbbyBBg.. ....yyyy....
            ..grirrrRg.. ...royyrt... .ttNttttttt. ...yyg...... ...gbbyBg... ...yywbyy...
            ..grrrrRRg.. ...ttrrtt... .tNttteettt. ...nyy...... ...gbbyBg... ...yybByo...
            ...gRRRRg... ..nttttttn.. .tttttEEttt. ..nN.yy..... ....gbyg.... ...oyyyyo...
            ....gggg.... ..Nnnnnnnn.. .t.tttt.ttt. .yN......... .....gg..... ....oooo....
            ............ ............ ............ ............ ............ ............
            """;

    private static final String LITTER = """
            ............ ............ ............ ............
            ............ ............ ............ ............
            ............ ............ ............ ..e.........
            .......ttt.. ............ ........gg.. ..E.e.......
            ......ttttt. ............ .......gGGG. ..EEE.......
            ......tNtNt. ...rrr...... ............ ............
            .......ttt.. ..rwrrr..... ............ ........e...
            .t.......... ....t...rr.. ..ggg....... ......e.E.e.
            ..tt........ ....t..rrwr. .gGGGG...... ......E.E.E.
            ....t.t..... ........t... .GGGGG..gG.. .......EEE..
            .....tt..... ........t... ............ ............
            ............ ............ ............ ............
            """;

    private final List<TextureRegion> creatures;
    private final List<TextureRegion> items;
    private final List<TextureRegion> litter;

    Pictures(Sheet sheet) {
        creatures = cut(CREATURES, sheet, true);
        items = cut(ITEMS, sheet, true);
        litter = cut(LITTER, sheet, false);
    }

    TextureRegion hero() {
        return creatures.get(0);
    }

    TextureRegion of(Species species) {
        return creatures.get(1 + species.ordinal());
    }

    TextureRegion of(Item item) {
        return items.get(item.kind().ordinal());
    }

    /** Returns one of the things that lie about and do nothing. */
    TextureRegion litter(int lot) {
        return litter.get(lot % litter.size());
    }

    private static List<TextureRegion> cut(String drawn, Sheet sheet, boolean outlined) {
        List<String> rows = drawn.lines().toList();
        return IntStream.iterate(0, left -> left < rows.get(0).length(), left -> left + PIXELS + 1)
                .mapToObj(left -> rows.stream()
                        .map(row -> row.substring(left, left + PIXELS))
                        .toList())
                .map(picture -> sheet.paint(PIXELS + 2, PIXELS + 2, (x, y) -> colorAt(picture, x - 1, y - 1, outlined)))
                .toList();
    }

    private static int colorAt(List<String> picture, int x, int y, boolean outlined) {
        int ink = inkAt(picture, x, y);
        boolean outline = outlined
                && IntStream.of(-1, 1).anyMatch(by -> inkAt(picture, x + by, y) >= 0 || inkAt(picture, x, y + by) >= 0);
        return ink >= 0 || outline ? (COLORS[Math.max(0, ink)] << 8) | 0xff : 0;
    }

    private static int inkAt(List<String> picture, int x, int y) {
        return x < 0 || y < 0 || x >= PIXELS || y >= PIXELS
                ? -1
                : INKS.indexOf(picture.get(y).charAt(x));
    }
}
