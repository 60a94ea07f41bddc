package io.cqlint.cli;

import io.cqlint.workspace.files.UserError;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** Shorthand for declaring and reading options, all of which are strings or flags. */
final class Options {
    private Options() {}

    public static OptionSpec flag(String name, String description) {
        return OptionSpec.builder(name)
                .type(boolean.class)
                .description(description)
                .build();
    }

    public static OptionSpec value(String name, String label, String description) {
        return OptionSpec.builder(name)
                .type(String.class)
                .paramLabel(label)
                .description(description)
                .build();
    }

    public static OptionSpec choice(String name, String label, List<String> choices, String description) {
        return OptionSpec.builder(name)
                .type(String.class)
                .paramLabel(label)
                .completionCandidates(choices)
                .description(description + " One of: " + String.join(", ", choices) + ".")
                .build();
    }

    public static OptionSpec repeated(String name, String label, String description) {
        return OptionSpec.builder(name)
                .type(List.class)
                .auxiliaryTypes(String.class)
                .paramLabel(label)
                .description(description)
                .build();
    }

    /** @param arity such as {@code 0..*} */
    public static PositionalParamSpec positional(String label, String arity, String description) {
        return PositionalParamSpec.builder()
                .type(List.class)
                .auxiliaryTypes(String.class)
                .index(arity.endsWith("*") ? "0..*" : "0")
                .arity(arity)
                .required(!arity.startsWith("0"))
                .paramLabel(label)
                .description(description)
                .build();
    }

    public static @Nullable String value(ParseResult arguments, String name) {
        OptionSpec option = arguments.matchedOption(name);
        if (option == null) {
            return null;
        }
        String value = option.getValue();
        Iterable<String> choices = option.completionCandidates();
        if (choices == null) {
            return value;
        }
        for (String choice : choices) {
            if (choice.equals(value)) {
                return value;
            }
        }
        throw new UserError(name + " cannot be `" + value + "`: choose " + String.join(", ", choices));
    }

    public static List<String> values(ParseResult arguments, String name) {
        return arguments.matchedOptionValue(name, List.of());
    }

    public static List<String> positionals(ParseResult arguments) {
        return arguments.matchedPositionalValue(0, List.of());
    }

    public static List<Path> paths(List<String> names) {
        List<Path> paths = new ArrayList<>();
        for (String name : names) {
            paths.add(Path.of(name));
        }
        return paths;
    }
}
