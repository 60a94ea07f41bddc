package io.cqlint.analysis.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuickPatternTest {
    private static final List<String> PIECES =
            List.of("token", "TOKEN", "to", "ken", "pg", "x", "(", " ", "\n", ";", "\\n", "é", "😀", "_");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(?i)(?<![a-z])token(?![a-z]|\\s*+\\()|pg",
                "\\bpgx?\\b",
                "(?m)(?:^|;)[ \\t]*+token",
                "(?:\\b|(?<=\\\\n))to\\s++ken$",
                "\\w+ken|é"
            })
    void findsWhatJavaFinds(String regex) {
        QuickPattern quick = new QuickPattern(regex);
        Random random = new Random(1);
        int found = 0;
        for (int round = 0; round < 20_000; round++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(8), 0, PIECES.size()).forEach(piece -> text.append(PIECES.get(piece)));
            List<Integer> expected = Pattern.compile(regex)
                    .matcher(text)
                    .results()
                    .map(MatchResult::start)
                    .toList();
            assertThat(quick.matches(text.toString()).stream()
                            .map(MatchResult::start)
                            .toList())
                    .as("%s", text)
                    .isEqualTo(expected);
            found += expected.size();
        }
        assertThat(found).isPositive();
    }
}
