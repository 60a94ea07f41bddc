package io.cqlint.extraction.deployment;

import io.cqlint.extraction.code.value.Text;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A command line that runs cqlsh, directly or through something like {@code docker exec}.
 *
 * @param arguments those after the program's name
 */
record CqlshCommand(List<Text> arguments) {
    private static final Pattern PROGRAM =
            Pattern.compile("(?i)(?:\\S*/)?cqlsh(?:-expansion|\\.py)?|\\$\\{\\w*cqlsh\\w*+}");

    /** Null if the words run something else. */
    static @Nullable CqlshCommand in(List<Text> words) {
        for (int i = 0; i < words.size(); i++) {
            if (PROGRAM.matcher(words.get(i).string()).matches()) {
                return new CqlshCommand(words.subList(i + 1, words.size()));
            }
        }
        return null;
    }

    /** Reports the statements on the command line itself. */
    void report(Snippets found) {
        found.withhold(option("-p", "--password"));
        found.addScript(option("-e", "--execute"), keyspace());
    }

    Text keyspace() {
        return option("-k", "--keyspace");
    }

    private Text option(String letter, String name) {
        for (int i = 0; i < arguments.size(); i++) {
            Text word = arguments.get(i);
            String text = word.string();
            if (text.equals(letter) || text.equals(name)) {
                return i + 1 < arguments.size() ? arguments.get(i + 1) : Text.EMPTY;
            }
            if (text.startsWith(letter) || text.startsWith(name + "=")) {
                return word.slice(text.startsWith(letter) ? letter.length() : name.length() + 1, text.length());
            }
        }
        return Text.EMPTY;
    }
}
