package io.cqlint.conformance.generator;

import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Damages a statement at the level of its tokens. */
final class Typos {
    private static final Pattern TOKEN =
            Pattern.compile("'(?:[^']|'')*+'|\"(?:[^\"]|\"\")*+\"|\\$\\$.*?\\$\\$|[<>!+-]=|-?\\d[\\w.:-]*|\\w+|\\S");
    private static final String STRAYS =
            "(|)|,|.|=|*|?|[|]|{|}|:|<|>|-|+|1|'a'|a|null|AND|OR|NOT|IN|IF|AS|KEY|FROM|WITH|SET|JSON|DISTINCT|"
                    + "DESC|STATIC|USING|token|EXISTS|CONTAINS|LIMIT|BY|frozen|DEFAULT|true|<>|==|/* c */";

    private Typos() {}

    static String damage(String cql, Dice dice) {
        List<String> tokens =
                TOKEN.matcher(cql).results().map(MatchResult::group).collect(Collectors.toList());
        int at = dice.below(tokens.size());
        // A semicolon is left alone: moving one makes two statements of one.
        if (tokens.get(at).equals(";")) {
            return cql;
        }
        switch (dice.below(6)) {
            case 0 -> tokens.remove(at);
            case 1 -> tokens.add(at, tokens.get(at));
            case 2 -> tokens.add(at + 1, dice.of(STRAYS));
            case 3 -> tokens.set(at, dice.of(STRAYS));
            case 4 -> Collections.swap(tokens, at, at > 0 && !tokens.get(at - 1).equals(";") ? at - 1 : at);
            default -> tokens.subList(at + 1, tokens.size()).clear();
        }
        // DESC begins a command of the shell, which cqlint passes over.
        return tokens.isEmpty() || tokens.get(0).equals("DESC") ? cql : String.join(" ", tokens);
    }
}
