package io.cqlint.conformance.generator;

import io.cqlint.analysis.target.Release;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Chooses types. */
final class RandomShapes {
    static final String NATIVE =
            "ascii|bigint|blob|boolean|date|decimal|double|duration|float|inet|int|smallint|text|time|"
                    + "timestamp|timeuuid|tinyint|uuid|varchar|varint";
    private static final String DOUBTFUL = "counter|duration|string|integer|no_such_type|frozen<int>|list<counter>|"
            + "frozen<frozen<list<int>>>|list<list<int>>|map<int>|list<int, int>|set<duration>|map<duration, int>|"
            + "tuple<counter>|tuple<list<int>>|frozen<list<list<int>>>|vector<float, 0>|vector<float>|vector<counter, 2>|"
            + "vector<list<int>, 2>|vector<float, 9000>|list|int<int>|\"int\"|frozen<vector<float, 2>>|frozen<tuple<int>>|"
            + "'org.apache.cassandra.db.marshal.Int32Type'|'UTF8Type'|varchar(20)|bitstring|map<set<int>, int>|"
            + "set<frozen<list<duration>>>|set<tuple<duration>>|list<vector<float, 2>>|empty";

    private final World world;
    private final Dice dice;

    RandomShapes(World world) {
        this.world = world;
        this.dice = world.dice;
    }

    Shape simple() {
        return Shape.of(dice.of(dice.percent(40) ? "int|text|timestamp|uuid|bigint" : NATIVE));
    }

    Shape any() {
        return dice.rareSlip() ? Shape.of(dice.of(DOUBTFUL)) : any(0);
    }

    Shape ordered() {
        Shape shape = dice.percent(80) ? simple() : dice.slip() ? any() : any(0).freeze();
        return shape.holdsDuration() && !dice.slip() ? ordered() : shape;
    }

    Shape nested() {
        return dice.slip() ? any() : any(1).freeze();
    }

    private Shape any(int depth) {
        if (depth > 1 || dice.percent(depth == 0 ? 55 : 75)) {
            return simple();
        }
        Shape shape = switch (dice.below(8)) {
            case 0, 1 -> Shape.of("list", inner(depth));
            case 2 -> Shape.of("set", sorted(depth));
            case 3, 4 -> Shape.of("map", sorted(depth), inner(depth));
            case 5 ->
                Shape.of(
                        "tuple",
                        Stream.generate(() -> inner(depth))
                                .limit(dice.between(1, 3))
                                .toArray(Shape[]::new));
            case 6 -> world.userTypes.isEmpty() ? simple() : dice.pick(world.userTypes);
            default -> world.uses(100, Release.V5_0) ? vector() : simple();
        };
        boolean mustFreeze = shape.isUserType() && shape.parts().stream().anyMatch(Shape::isMultiCell) && !dice.slip();
        return mustFreeze || dice.percent(25) ? shape.freeze() : shape;
    }

    private Shape vector() {
        Shape element = dice.percent(75) ? Shape.of("float") : simple();
        return new Shape("vector", Collections.nCopies(dice.between(1, 3), element), List.of(), false);
    }

    private Shape inner(int depth) {
        Shape shape = any(depth + 1);
        return dice.rareSlip() ? shape : shape.freeze();
    }

    private Shape sorted(int depth) {
        Shape shape = inner(depth);
        return shape.holdsDuration() && !dice.slip() ? Shape.TEXT : shape;
    }
}
