package dev.covey.probe.page;

import static dev.covey.probe.page.Survey.show;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Random operations on the collections and streams whose order is defined. */
final class CollectionSurvey {
    private static final int STEPS = 2000;
    private static final int KEYS = 100;

    /** One step, which returns what it has observed. */
    private interface Step<T> {
        Object apply(T subject, int choice, int key);
    }

    private CollectionSurvey() {}

    static void print() {
        walk("ArrayDeque", new ArrayDeque<>(), CollectionSurvey::onQueue);
        walk("LinkedList", new LinkedList<>(), CollectionSurvey::onQueue);
        walk("ArrayList", new ArrayList<>(), CollectionSurvey::onList);
        walk("TreeSet", new TreeSet<>(), CollectionSurvey::onCollection);
        walk("LinkedHashSet", new LinkedHashSet<>(), CollectionSurvey::onCollection);
        walk("PriorityQueue", new PriorityQueue<Integer>(Comparator.comparing(key -> key % 4)), (queue, choice, key) ->
                choice % 4 == 0 ? queue.poll() : choice % 4 == 1 ? queue.remove(key) : queue.add(key) + " " + queue);
        walk("LinkedHashMap", new LinkedHashMap<>(), CollectionSurvey::onMap);
        walk("TreeMap", new TreeMap<>(), CollectionSurvey::onMap);
        walk("HashMap", new HashMap<Integer, Integer>(), (map, choice, key) -> change(map, choice, key) + " " + new TreeMap<>(map));
        walk("IdentityHashMap", new IdentityHashMap<Integer, Integer>(), (map, choice, key) ->
                change(map, choice, key) + " " + new TreeMap<>(map));
        walk("ranges", new TreeMap<>(), CollectionSurvey::onRange);
        walk("BitSet", new BitSet(), CollectionSurvey::onBits);
        streams();
    }

    private static <T> void walk(String name, T subject, Step<T> step) {
        show(name, () -> {
            Random random = new Random(1);
            int hash = 0;
            for (int i = 0; i < STEPS; i++) {
                hash = 31 * hash + String.valueOf(step.apply(subject, random.nextInt(840), random.nextInt(KEYS))).hashCode();
            }
            return hash;
        });
    }

    private static Object onCollection(Collection<Integer> all, int choice, int key) {
        Object result = switch (choice % 12) {
            case 0 -> all.remove(key);
            case 1 -> all.removeIf(each -> each % 11 == key % 11);
            case 2 -> all.removeAll(List.of(key, key + 1));
            case 3 -> all.contains(key);
            default -> all.add(key);
        };
        return result + " " + all + all.size();
    }

    private static Object onQueue(Queue<Integer> queue, int choice, int key) {
        return choice % 5 == 0 ? queue.poll() : onCollection(queue, choice, key);
    }

    private static Object onList(List<Integer> list, int choice, int key) {
        int at = key * list.size() / KEYS;
        switch (choice % 35) {
            case 0 -> list.subList(at / 2, at).clear();
            case 1 -> list.sort(Comparator.comparing(each -> each % 5));
            case 2 -> Collections.reverse(list);
            case 3 -> list.addAll(at, List.of(key, 1));
            case 4 -> Collections.shuffle(list, new Random(key));
            default -> list.add(at, key);
        }
        return onCollection(list, choice, key) + " " + list.lastIndexOf(key) + list.hashCode();
    }

    private static Object onMap(Map<Integer, Integer> map, int choice, int key) {
        if (choice % 7 == 0) {
            map.keySet().forEach(each -> map.put(each, key));
        }
        return change(map, choice, key) + " " + map + map.hashCode();
    }

    private static Object change(Map<Integer, Integer> map, int choice, int key) {
        return switch (choice % 10) {
            case 0 -> map.remove(key);
            case 1 -> map.keySet().removeIf(each -> each % 13 == key % 13);
            case 2 -> map.merge(key, 1, (old, more) -> old % 2 == 0 ? null : old + more);
            case 3 -> map.computeIfAbsent(key, absent -> absent / 2);
            case 4 -> map.putIfAbsent(key, 4);
            case 5 -> map.computeIfPresent(key, (present, old) -> old % 3 == 0 ? null : present);
            default -> map.put(key, choice % KEYS);
        };
    }

    private static Object onRange(TreeMap<Integer, Integer> map, int choice, int key) {
        map.put(choice % KEYS, key);
        boolean inclusive = key % 2 == 0;
        NavigableMap<Integer, Integer> range = switch (choice % 3) {
            case 0 -> map.headMap(key, inclusive);
            case 1 -> map.tailMap(key, inclusive);
            default -> map.subMap(key, inclusive, key + 1 + choice % 20, !inclusive);
        };
        range = choice % 2 == 0 ? range : range.descendingMap();
        if (choice % 35 == 0) {
            range.clear();
        }
        int near = choice / 9;
        return range + " " + range.size() + range.isEmpty() + map.floorKey(key)
                + Arrays.asList(range.lowerKey(near), range.floorKey(near), range.ceilingKey(near), range.higherKey(near));
    }

    private static Object onBits(BitSet bits, int choice, int key) {
        switch (choice % 6) {
            case 0 -> bits.clear(key, key + choice / 10);
            case 1 -> bits.set(key, key + choice / 20);
            case 2 -> bits.or(BitSet.valueOf(new long[] {choice, (long) key << 28}));
            default -> bits.flip(key);
        }
        return bits + Arrays.toString(bits.toLongArray()) + bits.hashCode() + bits.nextClearBit(key) + bits.previousSetBit(choice)
                + drain(bits.stream().iterator());
    }

    // TeaVM's stages hand each other pauses, so each pair is tried with each kind of ending.
    private static void streams() {
        List<Integer> some = List.of(5, 3, 8, 3, 1);
        List<Supplier<Stream<Integer>>> sources = List.of(
                some::stream,
                () -> Stream.of(4, 9, 4),
                () -> Stream.of(7),
                Stream::empty,
                () -> IntStream.range(2, 7).boxed(),
                () -> IntStream.rangeClosed(2, 5).mapToLong(each -> each).mapToObj(each -> (int) each),
                () -> LongStream.range(2, 7).mapToInt(each -> (int) each).boxed(),
                () -> Stream.iterate(1, each -> each < 20, each -> 2 * each),
                () -> Stream.iterate(1, each -> each + 3).limit(5),
                () -> new TreeSet<>(some).stream());
        List<Function<Stream<Integer>, Stream<Integer>>> stages = List.of(
                Function.identity(),
                stream -> stream.filter(each -> each > 3),
                Stream::distinct,
                Stream::sorted,
                stream -> stream.skip(2),
                stream -> stream.limit(3),
                stream -> Stream.concat(stream, Stream.of(6, 2)),
                stream -> stream.flatMap(each -> Stream.of(each, each + 1)),
                stream -> stream.flatMapToInt(each -> IntStream.range(0, each % 3)).boxed(),
                stream -> stream.flatMapToLong(each -> LongStream.of(each, 1)).mapToObj(each -> (int) each),
                stream -> IntStream.concat(stream.mapToInt(each -> each), IntStream.of(1, 9)).distinct().sorted().boxed());
        Map<String, Function<Stream<Integer>, Object>> endings = new LinkedHashMap<>();
        endings.put("toList", Stream::toList);
        endings.put("toArray", stream -> Arrays.toString(stream.toArray()));
        endings.put("int array", stream -> Arrays.toString(stream.mapToInt(each -> each).toArray()));
        endings.put("iterator", stream -> drain(stream.iterator()));
        endings.put("count", Stream::count);
        endings.put("findFirst", stream -> stream.findFirst().orElse(-1));
        endings.put("anyMatch", stream -> stream.anyMatch(each -> each == 4));
        endings.put("allMatch", stream -> stream.allMatch(each -> each != 4));
        endings.put("int match", stream -> stream.mapToInt(each -> each).anyMatch(each -> each == 4));
        endings.put("long findFirst", stream -> stream.mapToLong(each -> each).findFirst().orElse(-1));
        endings.put("long allMatch", stream -> stream.mapToLong(each -> each).allMatch(each -> each != 4));
        endings.put("max", stream -> stream.max(Comparator.comparing(each -> each % 3)).orElse(-1));
        endings.put("sum", stream -> stream.mapToLong(each -> each).sum());
        endings.put("groups", stream -> stream.collect(Collectors.groupingBy(each -> each % 3, TreeMap::new, Collectors.toList())));
        endings.forEach((name, ending) -> show("stream " + name, () -> {
            List<Integer> hashes = new ArrayList<>();
            for (Function<Stream<Integer>, Stream<Integer>> last : stages) {
                StringBuilder results = new StringBuilder();
                stages.forEach(first -> sources.forEach(
                        source -> results.append(ending.apply(last.apply(first.apply(source.get()))))));
                hashes.add(results.toString().hashCode() & 0xFFFF);
            }
            return hashes;
        }));
    }

    /** A broken iterator may never end. */
    private static List<Integer> drain(Iterator<Integer> remaining) {
        List<Integer> taken = new ArrayList<>();
        while (remaining.hasNext() && taken.size() < 300) {
            taken.add(remaining.next());
        }
        return taken;
    }
}
