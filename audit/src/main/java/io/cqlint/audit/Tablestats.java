package io.cqlint.audit;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.cqlint.workspace.files.UserError;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the output of {@code nodetool tablestats}: as text or JSON, by keyspace or sorted, with or without {@code -H}. */
final class Tablestats {
    static final String SOURCE = "nodetool tablestats";

    private static final Pattern LINE = Pattern.compile("\\s*([A-Z][\\w ()]*?) ?: (.*)");
    /** The decimal mark follows the locale of nodetool's JVM. */
    private static final Pattern AMOUNT =
            Pattern.compile("(-?\\d{1,19}(?:[.,]\\d{1,9})?)(?: (?:bytes|B|([KMGT])i?B))?");

    private enum Figure {
        LARGEST("Compacted partition maximum bytes", "compacted_partition_maximum_bytes"),
        MEAN("Compacted partition mean bytes", "compacted_partition_mean_bytes"),
        PARTITIONS("Number of partitions (estimate)", "number_of_partitions_estimate");

        final String label;
        final String jsonKey;

        Figure(String label, String jsonKey) {
            this.label = label;
            this.jsonKey = jsonKey;
        }
    }

    private record Section(String keyspace, String table, Map<Figure, Long> figures) {}

    private final String file;
    private final List<Section> sections = new ArrayList<>();

    private Tablestats(String file) {
        this.file = file;
    }

    public static List<Measurement> parse(String file, String text) {
        Tablestats reader = new Tablestats(file);
        if (text.stripLeading().startsWith("{")) {
            reader.readJson(text);
        } else {
            reader.readText(text);
        }
        List<Measurement> measurements = new ArrayList<>();
        for (Section section : reader.sections) {
            Map<Figure, Long> figures = section.figures();
            if (figures.containsKey(Figure.LARGEST)) {
                measurements.add(new Measurement(
                        section.keyspace(),
                        section.table(),
                        figures.get(Figure.LARGEST),
                        figures.getOrDefault(Figure.MEAN, 0L),
                        figures.getOrDefault(Figure.PARTITIONS, 0L),
                        SOURCE));
            }
        }
        if (measurements.isEmpty()) {
            throw new UserError(
                    file + " is not the text or JSON output of `nodetool tablestats`: no table in it has a `"
                            + Figure.LARGEST.label + "`");
        }
        return measurements;
    }

    private void readText(String text) {
        String keyspace = "";
        Map<Figure, Long> figures = new EnumMap<>(Figure.class);
        int number = 0;
        for (String line : text.lines().toList()) {
            number++;
            Matcher field = LINE.matcher(line);
            if (!field.matches()) {
                continue;
            }
            String value = field.group(2).strip();
            switch (field.group(1)) {
                case "Keyspace" -> keyspace = value;
                case "Table" -> figures = begin(keyspace, value);
                // An index has the same figures, which are not its table's.
                case "Table (index)" -> figures = new EnumMap<>(Figure.class);
                default -> {
                    for (Figure figure : Figure.values()) {
                        if (figure.label.equals(field.group(1))) {
                            figures.put(figure, amount(value, file + ":" + number));
                        }
                    }
                }
            }
        }
    }

    private void readJson(String text) {
        try {
            for (Map.Entry<String, JsonNode> entry :
                    new ObjectMapper().readTree(text).properties()) {
                if (entry.getValue().has(Figure.LARGEST.jsonKey)) {
                    readJsonTable("", entry);
                }
                for (Map.Entry<String, JsonNode> table :
                        entry.getValue().path("tables").properties()) {
                    if (!table.getKey().contains(".")) {
                        readJsonTable(entry.getKey(), table);
                    }
                }
            }
        } catch (JsonProcessingException e) {
            throw new UserError(
                    file + " is not the output of `nodetool tablestats`: its JSON is broken at line "
                            + (e.getLocation() == null ? 1 : e.getLocation().getLineNr()),
                    e);
        }
    }

    private void readJsonTable(String keyspace, Map.Entry<String, JsonNode> table) {
        Map<Figure, Long> figures = begin(keyspace, table.getKey());
        for (Figure figure : Figure.values()) {
            JsonNode value = table.getValue().path(figure.jsonKey);
            if (value.isValueNode() && !value.isNull()) {
                figures.put(figure, amount(value.asText(), file));
            }
        }
    }

    /** With {@code --sort}, there are no keyspace headings, and each name has its keyspace in front. */
    private Map<Figure, Long> begin(String keyspace, String name) {
        int dot = name.indexOf('.');
        Section section = new Section(
                dot < 0 ? keyspace : name.substring(0, dot), name.substring(dot + 1), new EnumMap<>(Figure.class));
        sections.add(section);
        return section.figures();
    }

    /** nodetool prints -1 for a count that it does not have. */
    private static long amount(String text, String place) {
        Matcher amount = AMOUNT.matcher(text);
        if (!amount.matches()) {
            throw new UserError(place + ": `" + text + "` is not a figure of `nodetool tablestats`");
        }
        int power = amount.group(2) == null ? 0 : 1 + "KMGT".indexOf(amount.group(2));
        return Math.max(0, Math.round(Double.parseDouble(amount.group(1).replace(',', '.')) * Math.pow(1024, power)));
    }
}
