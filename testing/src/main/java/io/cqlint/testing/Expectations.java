package io.cqlint.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The findings that the comments of a {@link ProjectText} expect, each on the line above it:
 *
 * <pre>
 * SELECT * FROM t WHERE v = 1;
 * --                    ^^^^^ error[non-key-filtering]: words of the message or help
 * --&gt; error[non-key-filtering]: the same, anywhere on the line
 * </pre>
 */
public final class Expectations {
    private static final Pattern COMMENT = Pattern.compile("(?:--|//|#)(?:>| *(\\^+)) (\\w+)\\[([a-z-]+)](?:: (.*))?");

    /**
     * A finding, or the expectation of one.
     *
     * @param width 0 in an expectation of anywhere on the line
     */
    public record Mark(String file, int line, int column, int width, String level, String rule, String words) {
        boolean isMetBy(Mark found) {
            return found.file.equals(file)
                    && found.line == line
                    && found.level.equals(level)
                    && found.rule.equals(rule)
                    && (width == 0 || (found.column == column && found.width == width))
                    && found.words.contains(words);
        }
    }

    private final List<Mark> expected = new ArrayList<>();
    private final Set<String> rules = new HashSet<>();

    /** @param name of the case, which begins with the rule that it is about, if any */
    public Expectations(Path name, ProjectText project) {
        rules.add(String.valueOf(name.getFileName()).replaceFirst("\\..*", ""));
        project.files().forEach(this::read);
    }

    /** The rule that the case is named after, and those that it expects. */
    public Set<String> rules() {
        return rules;
    }

    /** One line for each finding that was not expected, and for each that is missing. */
    public List<String> mismatches(List<Mark> findings) {
        List<Mark> missing = new ArrayList<>(expected);
        List<String> lines = new ArrayList<>();
        for (Mark found : findings) {
            missing.stream()
                    .filter(expectation -> expectation.isMetBy(found))
                    .findFirst()
                    .ifPresentOrElse(missing::remove, () -> lines.add("unexpected " + found));
        }
        missing.forEach(expectation -> lines.add("missing " + expectation));
        return lines;
    }

    private void read(String file, String text) {
        List<String> lines = text.lines().toList();
        int subject = 0;
        for (int i = 0; i < lines.size(); i++) {
            Matcher match = COMMENT.matcher(lines.get(i));
            if (match.matches()) {
                rules.add(match.group(3));
                expected.add(new Mark(
                        file,
                        subject,
                        match.start(1) + 1,
                        match.end(1) - match.start(1),
                        match.group(2),
                        match.group(3),
                        Objects.toString(match.group(4), "")));
            } else {
                subject = i + 1;
            }
        }
    }
}
