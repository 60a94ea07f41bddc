package io.cqlint.conformance.generator;

import io.cqlint.analysis.target.Release;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a script has defined so far, and the names in it. */
final class World {
    record Routine(String name, List<Shape> parameters, Shape result) {}

    private static final String PLAIN_NAMES =
            "id|day|seq|owner|region|sensor|total|note|state|score|tags|price|kind|shard|body|"
                    + "created_at|rank|label|a|b|c|k|v|x1|MixedCase";
    private static final String ODD_NAMES =
            "key|type|ttl|json|count|writetime|values|user|static|date|time|text|contains|"
                    + "distinct|partition|group|like|list|map|tuple|frozen|role|login|filtering|cast|as|exists|timestamp|uuid|"
                    + "\"Quoted\"|\"two words\"|\"select\"|\"q\"\"uote\"|\"1st\"|\"é\"|value|column1|vector|ann|masked|counter|keys|per";
    private static final String DOUBTFUL_NAMES =
            "order|token|from|table|set|index|view|default|unset|replace|mbean|to|of|"
                    + "full|entries|schema|columnfamily|nan|true|_under|1st|\"\"|P1D|P|PT|is|maxwritetime|byte|cluster|\"ID\"|missing";

    final Dice dice;
    final List<Layout> tables = new ArrayList<>();
    final List<Shape> userTypes = new ArrayList<>();
    final List<Routine> functions = new ArrayList<>();
    final List<Routine> aggregates = new ArrayList<>();
    final List<String> indexes = new ArrayList<>();
    final List<Field> dropped = new ArrayList<>();
    /** Null if the script leaves the keyspace to its client. */
    @Nullable
    String keyspace;

    private final Release release;
    private int names;

    World(Dice dice, Release release) {
        this.dice = dice;
        this.release = release;
    }

    boolean has(Release needed) {
        return release.compareTo(needed) >= 0;
    }

    /** Whether to use a feature of that release here: by chance where it exists, and only as a slip where not. */
    boolean uses(int chance, Release needed) {
        return dice.percent(chance) && (has(needed) || dice.slip());
    }

    String newName(String prefix) {
        String name = prefix + ++names;
        if (dice.rareSlip()) {
            return dice.of("\"%s-x\"|\"%s é\"|%s_with_a_name_of_more_than_forty_eight_characters_in_all|\"_%s\"")
                    .formatted(name);
        }
        return dice.percent(8) ? "\"" + name.toUpperCase(Locale.ROOT) + "\"" : name;
    }

    String newFieldName(Collection<String> taken) {
        if (dice.rareSlip()) {
            return dice.of(dice.percent(50) ? DOUBTFUL_NAMES : PLAIN_NAMES);
        }
        String name = dice.of(dice.percent(25) ? ODD_NAMES : PLAIN_NAMES);
        return taken.contains(name) ? "c" + ++names : name;
    }

    String newColumnName(Layout table) {
        return newFieldName(table.all().stream().map(Field::name).toList());
    }

    String qualify(String name) {
        return keyspace != null && dice.percent(20) ? keyspace + "." + name : name;
    }

    String nameOf(Layout table) {
        return qualify(dice.rareSlip() && dice.percent(50) ? "no_such_table" : table.name());
    }

    Layout anyTable() {
        return dice.pick(tables);
    }

    Layout baseTable() {
        Layout table = anyTable();
        return table.view() && !dice.slip() ? baseTable() : table;
    }

    /** The column; on a slip another one, or one that is not there. */
    Field column(Layout table, Field meant) {
        if (!dice.rareSlip()) {
            return meant;
        }
        return dice.percent(70) ? dice.pick(table.all()) : new Field(dice.of(DOUBTFUL_NAMES), meant.shape());
    }

    Field anyColumn(Layout table) {
        return column(table, dice.pick(table.all()));
    }
}
