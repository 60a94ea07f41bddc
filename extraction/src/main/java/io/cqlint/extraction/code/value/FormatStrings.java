package io.cqlint.extraction.code.value;

import io.cqlint.analysis.source.Location;
import io.cqlint.grammar.parser.Cql;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Fills a format string: printf's {@code %s}, or the {@code {}} of Python, C#, Rust and MessageFormat. */
final class FormatStrings {
    /** What a format is filled with. Either method gives null for an argument that cannot be found. */
    interface Arguments {
        @Nullable
        Text at(int index);

        @Nullable
        Text named(String name, Location placeholder);
    }

    private static final Pattern PRINTF =
            Pattern.compile("%(?:\\(([^()\\s]++)\\)|(\\d{1,4})\\$|\\[(\\d{1,4})])?[-#+0,<\\d.]*+([a-zA-Z%])");
    private static final Pattern BRACES = Pattern.compile("\\{\\{|}}|\\{(\\w*+)([.\\[][^{}:!]*+)?(?:[:!,][^{}]*+)?}");

    private final Text template;
    private final Arguments arguments;
    private int next;

    private FormatStrings(Text template, Arguments arguments) {
        this.template = template;
        this.arguments = arguments;
    }

    static Text printf(Text template, Arguments arguments) {
        return template.replace(PRINTF, new FormatStrings(template, arguments)::percent);
    }

    static Text braces(Text template, Arguments arguments) {
        return template.replace(BRACES, new FormatStrings(template, arguments)::brace);
    }

    private Text percent(MatchResult match) {
        Location at = template.originOf(match);
        String verb = match.group(4);
        if (verb.equals("%") || verb.equals("n")) {
            return Text.derived(verb.equals("n") ? "\n" : "%", at);
        }
        String position = match.group(2) != null ? match.group(2) : match.group(3);
        int index = match.group().contains("<") ? next - 1 : position != null ? Integer.parseInt(position) - 1 : next;
        if (match.group(2) == null) {
            next = index + 1;
        }
        Text value =
                match.group(1) != null ? arguments.named(match.group(1), at) : index < 0 ? null : arguments.at(index);
        boolean asIs = "svdi".contains(verb);
        if (value == null || (!asIs && value.isKnown())) {
            return Text.hole(at, Text.Form.HOLE);
        }
        // Whatever is given for a number, no quote comes out.
        boolean unknownNumber = "dif".contains(verb)
                && value.string().equals(String.valueOf(Cql.HOLE))
                && value.pieces().get(0).form() == Text.Form.RUN_TIME;
        return unknownNumber ? value.asNotData() : value;
    }

    private Text brace(MatchResult match) {
        Location at = template.originOf(match);
        String key = match.group(1);
        if (key == null) {
            return Text.derived(match.group().substring(1), at);
        }
        boolean numbered = !key.isEmpty() && key.length() < 5 && key.chars().allMatch(Character::isDigit);
        Text value = key.isEmpty()
                ? arguments.at(next++)
                : numbered ? arguments.at(Integer.parseInt(key)) : arguments.named(key, at);
        return value == null || match.group(2) != null ? Text.hole(at, Text.Form.HOLE) : value;
    }
}
