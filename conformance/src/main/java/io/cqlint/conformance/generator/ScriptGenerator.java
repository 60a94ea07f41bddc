package io.cqlint.conformance.generator;

import io.cqlint.analysis.target.Release;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Writes random CQL from a seed: a schema, and statements that fit it or nearly do. It needs no server. Statements are
 * one line each, without their semicolon.
 */
public final class ScriptGenerator {
    private static final double[] SLIP_RATES = {0.03, 0.06, 0.12};

    private final Dice dice;
    private final World world;
    private final int carelessPercent;
    private final Terms terms;
    private final Reads reads;
    private final Writes writes;
    private final TableDefinitions tables;
    private final OtherDefinitions others;
    private final Alterations alterations;

    /** @param carelessPercent the share of statements that may have mistakes put in; of the rest, most are valid */
    public ScriptGenerator(long seed, Release release, int carelessPercent) {
        this.carelessPercent = carelessPercent;
        dice = new Dice(seed);
        world = new World(dice, release);
        terms = new Terms(world);
        reads = new Reads(world, terms);
        writes = new Writes(world, terms);
        tables = new TableDefinitions(world, terms);
        others = new OtherDefinitions(world, terms);
        alterations = new Alterations(world, tables);
    }

    /** A schema, queries on it, and then more queries among changes to it. */
    public List<String> script(int queries, int changes) {
        List<String> script = schema(5);
        for (int i = 0; i < queries; i++) {
            script.add(query());
        }
        for (int i = 0; i < changes; i++) {
            script.add(change());
            script.add(query());
        }
        return script;
    }

    /** Call this first. It defines that many tables, with types, functions, indexes and views, and puts in no mistakes. */
    public List<String> schema(int tableCount) {
        List<String> script = new ArrayList<>();
        dice.startStatement(0);
        if (dice.percent(50)) {
            world.keyspace = world.newName("ks");
            script.add(others.keyspace(world.keyspace));
            script.add("USE " + world.keyspace);
        }
        repeat(script, dice.between(1, 3), others::userType);
        repeat(script, tableCount, tables::table);
        repeat(script, dice.between(tableCount / 2, tableCount * 2), tables::index);
        repeat(script, dice.between(0, tableCount / 4), tables::view);
        repeat(script, dice.between(0, 3), others::function);
        repeat(script, dice.below(2), others::aggregate);
        return script;
    }

    private static void repeat(List<String> script, int times, Supplier<String> statement) {
        Stream.generate(statement).limit(times).forEach(script::add);
    }

    /** A SELECT, a write or a batch. */
    public String query() {
        terms.startStatement(dice.percent(25));
        return statement(() -> dice.percent(55) ? reads.select() : dice.percent(85) ? writes.write() : writes.batch());
    }

    /** DDL or access control. */
    public String change() {
        terms.startStatement(false);
        return statement(() -> switch (dice.below(20)) {
            case 0, 1, 2 -> tables.table();
            case 3, 4, 5 -> tables.index();
            case 6, 7 -> tables.view();
            case 8 -> others.userType();
            case 9 -> dice.percent(50) ? others.function() : others.aggregate();
            case 10 -> dice.percent(50) ? others.keyspace(world.newName("ks")) : others.accessControl();
            case 11, 12 -> alterations.alterOther();
            case 13, 14 -> alterations.drop();
            default -> alterations.alterTable();
        });
    }

    private String statement(Supplier<String> writer) {
        boolean careless = dice.percent(carelessPercent);
        if (careless && dice.percent(12)) {
            dice.startDamagedStatement();
            return Typos.damage(writer.get(), dice);
        }
        dice.startStatement(careless ? SLIP_RATES[dice.below(SLIP_RATES.length)] : 0);
        return writer.get();
    }
}
