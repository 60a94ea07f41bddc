package io.cqlint.workspace;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import io.cqlint.rules.Finding;
import io.cqlint.workspace.files.AtomicFile;
import io.cqlint.workspace.files.FileSnapshot;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BiPredicate;

/** The findings that a team has accepted for now. It is JSON with one finding a line, sorted, so that it diffs and merges. */
public final class Baseline {
    public static final Baseline EMPTY = new Baseline(List.of());

    private static final int VERSION = 1;

    /** @param message only for the people who review the file */
    private record Known(String path, String rule, String id, String message) {
        String key() {
            return path + "\n" + rule + "\n" + id;
        }
    }

    private final List<Known> known;

    private Baseline(List<Known> known) {
        this.known = known;
    }

    /** @param name how errors name the file */
    public static Baseline read(Path file, String name) {
        try (JsonParser json = new JsonFactory().createParser(FileSnapshot.DISK.read(file))) {
            return parse(json, name);
        } catch (JsonProcessingException e) {
            String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
            throw new UserError(name + line + ": this is not a cqlint baseline: " + e.getOriginalMessage(), e);
        } catch (IOException e) {
            throw UserError.of("read", name, e);
        }
    }

    /** The report without the known findings. Each entry excuses one finding, so a new copy of a known fault stays. */
    public Report subtractFrom(Report report, Path workingDirectory) {
        Map<String, Integer> counts = new HashMap<>();
        for (Known entry : known) {
            counts.merge(entry.key(), 1, Integer::sum);
        }
        List<FindingIdentity> identities = FindingIdentity.of(report, workingDirectory);
        List<Finding> fresh = new ArrayList<>();
        for (int i = 0; i < identities.size(); i++) {
            if (identities.get(i).occurrence()
                    > counts.getOrDefault(entry(identities.get(i), "").key(), 0)) {
                fresh.add(report.findings().get(i));
            }
        }
        return report.with(fresh);
    }

    /**
     * A baseline of the report's findings, which keeps the entries that this run could not have found again.
     *
     * @param judged whether the run applied a rule, by id, to an absolute path
     */
    public Baseline updatedBy(Report report, Path workingDirectory, BiPredicate<Path, String> judged) {
        List<Known> entries = new ArrayList<>(known);
        entries.removeIf(
                entry -> judged.test(report.root().resolve(entry.path()).normalize(), entry.rule()));
        List<FindingIdentity> identities = FindingIdentity.of(report, workingDirectory);
        for (int i = 0; i < identities.size(); i++) {
            entries.add(entry(identities.get(i), report.findings().get(i).message()));
        }
        entries.sort(Comparator.comparing(Known::key).thenComparing(Known::message));
        return new Baseline(entries);
    }

    public int size() {
        return known.size();
    }

    public void write(Path file) {
        StringJoiner text =
                new StringJoiner(",", "{\n  \"version\": " + VERSION + ",\n  \"findings\": [", "\n  ]\n}\n");
        for (Known entry : known) {
            text.add("\n    {\"path\": " + quote(entry.path()) + ", \"rule\": " + quote(entry.rule()) + ", \"id\": "
                    + quote(entry.id()) + ", \"message\": " + quote(entry.message()) + "}");
        }
        AtomicFile.write(file, out -> out.write(text.toString().getBytes(StandardCharsets.UTF_8)));
    }

    private static Known entry(FindingIdentity identity, String message) {
        return new Known(identity.path(), identity.ruleId(), identity.digest(), message);
    }

    private static String quote(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }

    private static Baseline parse(JsonParser json, String name) throws IOException {
        List<Known> known = new ArrayList<>();
        boolean versioned = false;
        expect(json, json.nextToken() == JsonToken.START_OBJECT, "it must be a JSON object");
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String field = json.currentName();
            JsonToken value = json.nextToken();
            if (field.equals("version") && value == JsonToken.VALUE_NUMBER_INT) {
                versioned = true;
                if (json.getIntValue() != VERSION) {
                    throw new UserError(
                            name + " has format version " + json.getText() + ", and this cqlint reads version "
                                    + VERSION + ": upgrade cqlint, or delete the file and write it again");
                }
            } else {
                expect(
                        json,
                        field.equals("findings") && value == JsonToken.START_ARRAY,
                        "`" + field + "` is not expected here");
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    known.add(parseEntry(json));
                }
            }
        }
        expect(json, versioned, "it has no `version`");
        return new Baseline(known);
    }

    private static Known parseEntry(JsonParser json) throws IOException {
        Map<String, String> fields = new HashMap<>();
        while (json.nextToken() == JsonToken.FIELD_NAME) {
            String field = json.currentName();
            expect(json, json.nextToken() == JsonToken.VALUE_STRING, "`" + field + "` must be a string");
            fields.put(field, json.getText());
        }
        expect(
                json,
                fields.keySet().containsAll(List.of("path", "rule", "id")),
                "each finding needs `path`, `rule` and `id`");
        return new Known(
                fields.getOrDefault("path", ""),
                fields.getOrDefault("rule", ""),
                fields.getOrDefault("id", ""),
                fields.getOrDefault("message", ""));
    }

    private static void expect(JsonParser json, boolean holds, String otherwise) throws JsonParseException {
        if (!holds) {
            throw new JsonParseException(json, otherwise);
        }
    }
}
